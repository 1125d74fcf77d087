// A column whose letters are all known must add up with one of the carries that can still reach it. Every
// such carry is tried, so a column fails only where it fails in every solution below the node.
#pragma once

#include "core/puzzles/cryptarithm/search/narrowing.h"

namespace huisu::cryptarithm {

inline constexpr Technique kColumnCheck{
    0, "column-check", Technique::Role::Pruning, {Strategy::Textbook, Strategy::Skilled, Strategy::Fast}};

/// Where only one carry can come in, the carry out is known too.
inline bool checkColumn(Narrowing& node, int index) {
    const State& state = node.state();
    const Range carryIn = state.carries[index];
    const Range total = columnTotal(node.columns().list[index], state) + carryIn;
    const Range carryOut = quotients(total, node.columns().base) & state.carries[index + 1];
    if (carryOut.isEmpty())
        return node.fail(Failure::Kind::WrongColumn, index);
    if (carryIn.isSingle())
        node.narrowCarry(index + 1, carryOut);
    return true;
}

} // namespace huisu::cryptarithm
