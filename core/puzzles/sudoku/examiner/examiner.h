#pragma once

#include "core/contract/examination.h"
#include "core/puzzles/sudoku/rules/grid.h"
#include "core/puzzles/sudoku/sudoku.h"

#include <functional>

namespace huisu::sudoku {

judge::Judgement checkScore(const judge::Case& test, const std::vector<Token>& tokens);
std::vector<judge::Mistake> usualMistakes();
std::vector<PuzzlePtr> fullerGrids(const judge::Case& test);
std::vector<judge::Wish> gridWishes();
std::vector<PuzzlePtr> sampleGrids();
std::unique_ptr<judge::Follower> followerOf(const judge::Case& test);
Result<judge::Drafter> gridDrafter(const Options& wishes);

inline const judge::Examiner& examiner() {
    static const judge::Examiner parts{.kind = kind(),
                                       .contestName = "sudoku",
                                       .promisesOneSolution = false,
                                       .check = checkScore,
                                       .mistakes = usualMistakes,
                                       .simpler = fullerGrids,
                                       .wishes = gridWishes,
                                       .drafter = gridDrafter,
                                       .contestSeconds = 2,
                                       .contestNodes = 500'000,
                                       .samples = sampleGrids,
                                       .follower = followerOf};
    return parts;
}

using DigitOrder = std::array<int, kSide>;
inline constexpr DigitOrder kRisingDigits{1, 2, 3, 4, 5, 6, 7, 8, 9};

/// Fills the blanks in reading order as a beginner's program does, never comparing givens with each other,
/// and shows each completion to `visit` until that returns false. Returns false where it took too long.
bool completePlainly(const Grid& givens, const DigitOrder& order,
                     const std::function<bool(const Grid&)>& visit);

} // namespace huisu::sudoku
