// What can be done from a board depends only on the board and the moves left, so a position that has failed
// will fail again. It is noted only once all that lies below it has been searched on one thread.
//
// Other techniques may have skipped lines there because an earlier line reaches the same board. That earlier
// line comes before this visit too, so the first solution stays.
#pragma once

#include "core/puzzles/mayan/rules/board.h"
#include "core/search/failed_table.h"
#include "core/search/technique.h"

namespace huisu::mayan {

inline constexpr Technique kFailedPositions{
    4, "failed-positions", Technique::Role::Pruning, {Strategy::Skilled, Strategy::Fast}};

/// A position with one move left is quicker to search again than to look up.
constexpr bool isWorthRemembering(int movesLeft) {
    return movesLeft >= 2;
}

template <int Quads>
FailedTable::Key keyOf(const Blocks<Quads>& blocks, int movesLeft) {
    return {blocks.packed(), movesLeft};
}

} // namespace huisu::mayan
