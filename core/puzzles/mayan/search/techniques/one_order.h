// Two moves that match nothing and touch different blocks give the same board in either order. So after such
// a move, one that is earlier in answer order is not tried: the line that makes it first reaches the same
// board, and comes first.
//
// It drops solutions that are later than another, so a count does without it.
#pragma once

#include "core/puzzles/mayan/rules/level.h"
#include "core/puzzles/mayan/rules/swaps.h"
#include "core/search/technique.h"

namespace huisu::mayan {

inline constexpr Technique kOneOrder{7, "one-order", Technique::Role::Pruning, {Strategy::Fast}};

/// What a node hands down to its children.
struct MoveOrder {
    Swaps quiet;   ///< sure to make no run
    Swaps covered; ///< an earlier line makes them before the moves that led here, with the same result
};

/// The moves that are covered after `move`, which made nothing vanish. `occupied` is of the board before it.
/// `quietPushes` holds the pushes into a gap that were tried on that board and matched nothing, and gains
/// this move if it is one.
inline Swaps coveredAfter(const Geometry& geometry, Cells occupied, const MoveOrder& parent, Move move,
                          Cells& quietPushes) {
    const int from = geometry.cell(move.x, move.y);
    const int to = geometry.cell(move.targetX(), move.targetY());
    const Cells isPush = allIf(!contains(occupied, to));
    const Cells ends = only(from) | only(to);
    const Cells pair = ends & -ends;
    const Cells source = geometry.column(move.x);
    const Cells target = geometry.column(move.targetX());

    const Swaps earlier = parent.quiet & (parent.covered | Swaps::everywhere(before(from)));
    Swaps covered = earlier & ~Swaps::touching(geometry, ends | (isPush & source & ~before(from)));

    // Swapping back spends two moves on nothing, as making an earlier swap twice does.
    const Cells undoing = pair & ~isPush & allIf((parent.quiet.across & before(from)) != 0);
    covered.across |= undoing & allIf(source != target);

    // A push lowers the blocks above it, and depends on the heights of its two columns.
    const Cells disturbed = ends | (source & (before(from) | isPush)) | (target & (before(to) | isPush));
    covered.across |= quietPushes & ~Swaps::touching(geometry, disturbed).across;
    quietPushes |= pair & isPush;
    return covered;
}

} // namespace huisu::mayan
