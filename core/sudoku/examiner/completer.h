#pragma once

#include "core/sudoku/grid.h"

#include <functional>

namespace huisu::sudoku {

using DigitOrder = std::array<int, kSide>;
inline constexpr DigitOrder kRisingDigits{1, 2, 3, 4, 5, 6, 7, 8, 9};

/// Fills the blanks in reading order as a beginner's program does, never comparing givens with each other,
/// and shows each completion to `visit` until that returns false. Returns false where it took too long.
bool completePlainly(const Grid& givens, const DigitOrder& order,
                     const std::function<bool(const Grid&)>& visit);

} // namespace huisu::sudoku
