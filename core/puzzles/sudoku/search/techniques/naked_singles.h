// Every cell gets a digit, so a blank with one candidate left must take it.
#pragma once

#include "core/puzzles/sudoku/search/triad.h"
#include "core/search/technique.h"

namespace huisu::sudoku {

inline constexpr Technique kNakedSingles{
    2, "naked-singles", Technique::Role::Deduction, {Strategy::Skilled, Strategy::Fast}};

/// The bit kBlank, in the cells that are to be filled.
HUISU_INLINE Lanes nakedSingles(const Lanes& cell) {
    const Lanes digits = cell & Lanes::all(kAllDigits);
    return (cell ^ digits) & digits.withoutLowestBit().isZero();
}

} // namespace huisu::sudoku
