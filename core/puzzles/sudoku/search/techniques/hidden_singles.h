// Every row, column and box holds every digit. So a digit that must be in a triad, and fits only one of its
// cells, goes there. Two digits that must both go to one cell are a dead end.
#pragma once

#include "core/puzzles/sudoku/search/triad.h"
#include "core/search/technique.h"

namespace huisu::sudoku {

inline constexpr Technique kHiddenSingles{
    3, "hidden-singles", Technique::Role::Deduction, {Strategy::Skilled, Strategy::Fast}};

/// Of the digits that the triad must hold, those that have one cell to go to.
HUISU_INLINE Lanes hiddenSingles(const Triad& triad, const Lanes& held) {
    return held & ~triad.twice;
}

/// The claims on a cell, where there are several.
HUISU_INLINE Lanes contestedClaims(const Lanes& claims) {
    return claims & ~claims.withoutLowestBit().isZero();
}

HUISU_INLINE Lanes filledByClaim(const Lanes& cell, const Lanes& claim) {
    return claim | (cell & claim.isZero());
}

} // namespace huisu::sudoku
