// The three cells of a triad hold three different digits. So with just three candidates among them they hold
// them all, and where they must hold three digits there is no room for a fourth.
#pragma once

#include "core/puzzles/sudoku/search/triad.h"
#include "core/search/technique.h"

namespace huisu::sudoku {

inline constexpr Technique kTriadCounts{5, "triad-counts", Technique::Role::Deduction, {Strategy::Fast}};

/// The triad's candidates, where they are at most three.
HUISU_INLINE Lanes heldForWantOfOthers(const Triad& triad) {
    return triad.may & beyondTwo(triad.may).withoutLowestBit().isZero();
}

/// All other digits, where a triad must hold three.
HUISU_INLINE Lanes crowdedOut(const Lanes& must) {
    return Lanes::all(kAllDigits) & ~(must | beyondTwo(must).isZero());
}

} // namespace huisu::sudoku
