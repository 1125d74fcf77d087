// An order never changes the answer, since the branches of any question hold every completion between them.
// Asking first what has often failed spares the search from meeting the same dead end under every other
// choice.
#pragma once

#include "core/puzzles/sudoku/search/choice.h"
#include "core/search/technique.h"

namespace huisu::sudoku {

inline constexpr Technique kTroubleFirst{11, "trouble-first", Technique::Role::Ordering, {Strategy::Fast}};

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

} // namespace huisu::sudoku
