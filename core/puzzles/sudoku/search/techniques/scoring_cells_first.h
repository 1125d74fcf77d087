// An order never changes the answer, since every completion says either yes or no to a question. Only 17
// cells change the score (grid.h), so settling them first, largest digit first, finds a high score early and
// makes the bound exact.
#pragma once

#include "core/puzzles/sudoku/search/pick.h"
#include "core/puzzles/sudoku/search/techniques/score_bound.h"

namespace huisu::sudoku {

inline constexpr Technique kScoringCellsFirst{
    10, "scoring-cells-first", Technique::Role::Ordering, {Strategy::Fast}};

/// The question about the 17 scoring cells whose "no" would cost the most points.
///
/// The score depends on which digits a block holds and not on where they stand in it, so asking
/// about the set spares the search up to six arrangements of each block.
HUISU_INLINE Pick pickScoring(const Candidates& candidates, const Troubles& troubles) {
    // One point of regret outweighs any cell that has caused no more trouble.
    constexpr unsigned kPerPoint = 256;
    Pick pick;
    for (const int lane : kPeakLanes) {
        const Address address{0, lane};
        const int top = largest(candidates.at(address));
        if (std::popcount(candidates.at(address)) > 1) {
            const unsigned regret = top - largest(candidates.at(address) & ~only(top));
            pick.offer(Question::cellTakes(address.cell(), top),
                       kPerPoint * regret * troubles.ofCells(0)[lane]);
        }
    }
    const ScoreBound scoreBound(candidates);
    for (std::size_t i = 0; i < kCornerLanes.size(); ++i) {
        const BlockOutlook& block = scoreBound.blocks()[i];
        if (block.hoped != 0 && block.spare != 0) {
            const int top = largest(block.hoped);
            pick.offer(Question::blockHolds(Address{0, kCornerLanes[i]}.cell(), top),
                       kPerPoint * block.regret() * troubles.ofBlockDigit(kCornerLanes[i], top));
        }
    }
    return pick;
}

} // namespace huisu::sudoku
