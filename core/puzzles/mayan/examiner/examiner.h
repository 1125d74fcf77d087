#pragma once

#include "core/contract/examination.h"
#include "core/puzzles/mayan/mayan.h"

namespace huisu::mayan {

judge::Judgement checkMoves(const judge::Case& test, const std::vector<Token>& tokens);
std::vector<judge::Mistake> usualMistakes();
std::vector<PuzzlePtr> simplerBoards(const judge::Case& test);
std::vector<judge::Wish> boardWishes();
std::vector<PuzzlePtr> sampleBoards();
std::unique_ptr<judge::Follower> followerOf(const judge::Case& test);
Result<judge::Drafter> boardDrafter(const Options& wishes);

inline const judge::Examiner& examiner() {
    static const judge::Examiner parts{.kind = kind(),
                                       .contestName = "mayan",
                                       .promisesOneSolution = false,
                                       .check = checkMoves,
                                       .mistakes = usualMistakes,
                                       .simpler = simplerBoards,
                                       .wishes = boardWishes,
                                       .drafter = boardDrafter,
                                       .contestSeconds = 3,
                                       .contestNodes = 200'000,
                                       .samples = sampleBoards,
                                       .follower = followerOf};
    return parts;
}

} // namespace huisu::mayan
