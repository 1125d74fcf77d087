#pragma once

// Which question a node asks. The order never changes the answer, only the size of the tree.

#include "core/sudoku/bound.h"
#include "core/sudoku/move.h"

namespace huisu::sudoku {

/// How often each cell, and each digit of each corner block, has led straight to a dead end.
class Troubles {
public:
    /// Every weight starts here, so that one failure counts for half as much again.
    static constexpr unsigned kCalm = 2;

    Troubles() {
        cells_.fill(Lanes::all(kCalm));
        blockDigits_.fill(Lanes::all(kCalm));
    }

    const Lanes& ofCells(int slot) const { return cells_[slot]; }
    unsigned ofBlockDigit(int lane, int digit) const { return blockDigits_[digit - 1][lane]; }

    void blame(Move move) {
        const Address address = Address::of(move.cell);
        Lanes& weights = move.concernsBlock() ? blockDigits_[move.digit - 1] : cells_[address.slot];
        weights.set(address.lane, weights[address.lane] + 1);
        if (weights[address.lane] == kLimit) {
            fade(cells_);
            fade(blockDigits_);
        }
    }

private:
    /// Keeps a weight times the largest urgency within a lane.
    static constexpr unsigned kLimit = 320;

    static void fade(std::array<Lanes, kSide>& planes) {
        for (Lanes& weights : planes)
            weights = (weights + Lanes::all(kCalm)) >> 1;
    }

    std::array<Lanes, kSide> cells_;
    std::array<Lanes, kSide> blockDigits_;
};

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
[[gnu::always_inline]] inline Pick pickCell(const Candidates& candidates, const Troubles& troubles,
                                            bool fewestFirst) {
    constexpr unsigned kHighest = 0x7fff;
    std::array<Lanes, kSide> priorities;
    Lanes highest;
    for (int slot = 0; slot < kSide; ++slot) {
        const Lanes& plane = candidates.planes[slot];
        // The bit kBlank is counted with the candidates.
        const Lanes tightness = fewestFirst ? Lanes::all(11) - plane.bitCount() : Lanes::all(8);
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

/// The question about the 17 scoring cells whose "no" would cost the most points.
///
/// The score depends on which digits a block holds and not on where they stand in it, so asking
/// about the set spares the search up to six arrangements of each block.
[[gnu::always_inline]] inline Pick pickScoring(const Candidates& candidates, const Troubles& troubles) {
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
    const Outlook outlook(candidates);
    for (std::size_t i = 0; i < kCornerLanes.size(); ++i) {
        const BlockOutlook& block = outlook.blocks()[i];
        if (block.hoped != 0 && block.spare != 0) {
            const int top = largest(block.hoped);
            pick.offer(Question::blockHolds(Address{0, kCornerLanes[i]}.cell(), top),
                       kPerPoint * block.regret() * troubles.ofBlockDigit(kCornerLanes[i], top));
        }
    }
    return pick;
}

} // namespace huisu::sudoku
