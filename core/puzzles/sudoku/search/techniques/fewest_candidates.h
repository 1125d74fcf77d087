// Every blank must be filled at some time, so their order never changes the answer. The one with the fewest
// candidates makes the fewest branches.
#pragma once

#include "core/puzzles/sudoku/search/candidates.h"
#include "core/search/technique.h"

namespace huisu::sudoku {

inline constexpr Technique kFewestCandidates{
    1, "fewest-candidates", Technique::Role::Ordering, {Strategy::Skilled, Strategy::Fast}};

/// 10 less the number of a blank's candidates.
HUISU_INLINE Lanes tightnessOf(const Lanes& cell) {
    // The bit kBlank is counted with the candidates.
    return Lanes::all(11) - cell.bitCount();
}

} // namespace huisu::sudoku
