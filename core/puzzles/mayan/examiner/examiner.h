#pragma once

#include "core/contract/examination.h"
#include "core/puzzles/mayan/mayan.h"

namespace huisu::mayan {

judge::Judgement checkMoves(const judge::Case& test, const std::vector<Token>& tokens);
std::vector<judge::Mistake> usualMistakes();
std::vector<PuzzlePtr> simplerBoards(const judge::Case& test);
std::vector<judge::Wish> boardWishes();
Result<judge::Drafter> boardDrafter(const Options& wishes);

inline const judge::Examiner& examiner() {
    static const judge::Examiner parts{kind(),        "mayan",       false,       checkMoves,
                                       usualMistakes, simplerBoards, boardWishes, boardDrafter};
    return parts;
}

} // namespace huisu::mayan
