// The three cells of a triad hold exactly three different digits. So a grid has no completion where a triad
// has fewer than three candidates, or more than three digits that it must hold.
#pragma once

#include "core/puzzles/sudoku/search/triad.h"
#include "core/search/technique.h"

namespace huisu::sudoku {

inline constexpr Technique kTriadMisfit{7, "triad-misfit", Technique::Role::Pruning, {Strategy::Fast}};

// Each is not zero in the boxes where it is so.

HUISU_INLINE Lanes isStarved(const Triad& triad) {
    return beyondTwo(triad.may).isZero();
}

HUISU_INLINE Lanes isCrowded(const Lanes& must) {
    return beyondTwo(must).withoutLowestBit();
}

} // namespace huisu::sudoku
