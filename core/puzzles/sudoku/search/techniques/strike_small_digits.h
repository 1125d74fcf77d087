// The score bound is a sum of terms, each of which bounds its own part of every completion. A candidate whose
// use would lower its own term by more than the bound has to spare is therefore in no grid that beats the
// best so far. It needs `score-bound`.
#pragma once

#include "core/puzzles/sudoku/search/techniques/score_bound.h"

#include <cassert>

namespace huisu::sudoku {

inline constexpr Technique kStrikeSmallDigits{
    9, "strike-small-digits", Technique::Role::Deduction, {Strategy::Fast}};

/// Strikes every candidate whose use would lower one term, and so the bound, below `goal`,
/// which must not exceed the bound. Returns whether there was any.
HUISU_INLINE bool strikeSmallDigits(Candidates& candidates, const ScoreBound& scoreBound, int goal) {
    const auto below = [](int digit) { return only(std::max(digit, 1)) - 1; };
    const int slack = scoreBound.bound() - goal;
    assert(slack >= 0);
    if (slack >= kSide)
        return false;
    Lanes keptOut;
    Lanes keptIn;
    for (std::size_t i = 0; i < scoreBound.blocks().size(); ++i) {
        // A spare digit displaces at best the smallest hoped one, and a hoped digit is replaced
        // at best by the largest spare one.
        const BlockOutlook& block = scoreBound.blocks()[i];
        const int displaced = block.hoped == 0 ? 2 * kSide + 1 : smallest(block.hoped);
        const int substitute = block.spare == 0 ? -kSide : largest(block.spare);
        keptOut.set(kCornerLanes[i], block.spare & below(displaced - slack));
        keptIn.set(kCornerLanes[i], block.hoped & ~below(substitute + slack + 1));
    }
    Lanes tooSmall;
    for (const int lane : kPeakLanes) {
        const Digits digits = candidates.at(Address{0, lane});
        tooSmall.set(lane, digits & below(largest(digits) - slack));
    }
    candidates.strike(Candidates::kBlockSlots, keptOut);
    candidates.strike(Candidates::kOutsideSlots, keptIn);
    candidates.strike(std::array{0}, tooSmall);
    return (keptOut | keptIn | tooSmall).any();
}

} // namespace huisu::sudoku
