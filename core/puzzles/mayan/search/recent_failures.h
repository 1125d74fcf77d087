#pragma once

#include "core/puzzles/mayan/rules/board.h"

namespace huisu::mayan {

/// Boards that a given number of moves could not clear, as far as a small cache recalls them. Many of the
/// boards that the endgame meets it has just met, by the same moves in another order.
///
/// It holds whole boards, and only saves work inside a node, so what it forgets changes no step of a search.
class RecentFailures {
public:
    static constexpr int kMostMoves = 2;

    /// This thread's cache, kept from one search to the next under the same rules.
    static RecentFailures ofThisThread(Size size, bool vertical, int moves);

    /// Notes a CodedBoard in advance, since nearly all fail. Returns whether it is new.
    [[nodiscard]] bool add(const Blocks<1>& board) const {
        Blocks<1>& slot = slotOf(board);
        const Lanes difference = slot.quads[0] ^ board.quads[0];
        slot.take(board);
        return unionOf(difference) != 0;
    }

    void forget(const Blocks<1>& board) const { slotOf(board) = {}; }

private:
    static constexpr int kSlotBits = 12;

    explicit RecentFailures(Blocks<1>* boards) : boards_(boards) {}

    [[nodiscard]] Blocks<1>& slotOf(const Blocks<1>& board) const {
        const Lanes& bits = board.quads[0];
        return boards_[(bits[0] * kGoldenRatio + bits[1] + (bits[2] << 1)) * kGoldenRatio >>
                       (64 - kSlotBits)];
    }

    Blocks<1>* boards_;
};

} // namespace huisu::mayan
