#pragma once

// Which question a node asks, where the orders weigh the cells against each other.

#include "core/puzzles/sudoku/search/techniques/fewest_candidates.h"
#include "core/puzzles/sudoku/search/techniques/trouble_first.h"

namespace huisu::sudoku {

/// The best question offered so far. Priority 0 means none.
struct Pick {
    Question question;
    unsigned priority = 0;

    void offer(Question other, unsigned otherPriority) {
        if (otherPriority > priority)
            *this = {other, otherPriority};
    }
};

/// A cell that has run dry, or else the blank with the largest weight times urgency. With `fewestFirst`,
/// urgency is (10 - candidates)², and otherwise it is the same everywhere.
HUISU_INLINE Pick pickCell(const Candidates& candidates, const Troubles& troubles, bool fewestFirst) {
    constexpr unsigned kHighest = 0x7fff;
    std::array<Lanes, kSide> priorities;
    Lanes highest;
    for (int slot = 0; slot < kSide; ++slot) {
        const Lanes& plane = candidates.planes[slot];
        const Lanes tightness = fewestFirst ? tightnessOf(plane) : Lanes::all(8);
        const Lanes dry = (plane & Lanes::all(kAllDigits)).isZero() & Lanes::all(kHighest);
        priorities[slot] =
            ((tightness * tightness * troubles.ofCells(slot)) | dry) & Candidates::blanks(plane);
        highest = highest.max(priorities[slot]);
    }
    Address best;
    for (int box = 1; box < kSide; ++box) {
        const int lane = Lanes::ofBox(box);
        best.lane = highest[lane] > highest[best.lane] ? lane : best.lane;
    }
    while (priorities[best.slot][best.lane] != highest[best.lane])
        ++best.slot;
    return {Question::whichDigit(best.cell(), candidates.at(best)), highest[best.lane]};
}

} // namespace huisu::sudoku
