#pragma once

#include "core/judge/examiner.h"
#include "core/sudoku/kind.h"

namespace huisu::sudoku {

judge::Judgement checkScore(const judge::Case& test, const std::vector<Token>& words);
std::vector<judge::Mistake> usualMistakes();
std::vector<PuzzlePtr> fullerGrids(const judge::Case& test);
std::vector<judge::Wish> gridWishes();
Result<judge::Drafter> gridDrafter(const Options& wishes);

inline const judge::Examiner& examiner() {
    static const judge::Examiner parts{kind(),        "sudoku",    false,      checkScore,
                                       usualMistakes, fullerGrids, gridWishes, gridDrafter};
    return parts;
}

} // namespace huisu::sudoku
