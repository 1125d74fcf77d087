#pragma once

#include "core/contract/examination.h"
#include "core/puzzles/cryptarithm/cryptarithm.h"

namespace huisu::cryptarithm {

judge::Judgement checkDigits(const judge::Case& test, const std::vector<Token>& tokens);
std::vector<judge::Mistake> usualMistakes();
std::vector<PuzzlePtr> simplerSums(const judge::Case& test);
std::vector<judge::Wish> sumWishes();
std::vector<PuzzlePtr> sampleSums();
std::unique_ptr<judge::Follower> followerOf(const judge::Case& test);
Result<judge::Drafter> sumDrafter(const Options& wishes);

inline const judge::Examiner& examiner() {
    static const judge::Examiner parts{.kind = kind(),
                                       .contestName = "alpha",
                                       .promisesOneSolution = true,
                                       .check = checkDigits,
                                       .mistakes = usualMistakes,
                                       .simpler = simplerSums,
                                       .wishes = sumWishes,
                                       .drafter = sumDrafter,
                                       .contestSeconds = 1,
                                       .contestNodes = 100'000,
                                       .samples = sampleSums,
                                       .follower = followerOf};
    return parts;
}

} // namespace huisu::cryptarithm
