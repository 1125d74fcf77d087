// Every row, column and box of a complete grid holds every digit. So a grid in which some digit fits no cell
// of one of them has no completion.
#pragma once

#include "core/puzzles/sudoku/search/triad.h"
#include "core/search/technique.h"

namespace huisu::sudoku {

inline constexpr Technique kHomelessDigit{
    6, "homeless-digit", Technique::Role::Pruning, {Strategy::Skilled, Strategy::Fast}};

/// Given all the candidates of a row, a column or a box.
HUISU_INLINE Lanes homelessDigits(const Lanes& candidates) {
    return Lanes::all(kAllDigits) & ~candidates;
}

} // namespace huisu::sudoku
