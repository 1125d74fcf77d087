// A column is an equation. A digit or a carry is in no solution if the column cannot balance with it even
// when all its other terms are at their extremes.
#pragma once

#include "core/puzzles/cryptarithm/search/narrowing.h"

namespace huisu::cryptarithm {

inline constexpr Technique kColumnBounds{1, "column-bounds", Technique::Role::Deduction, {Strategy::Fast}};

/// The values that a term weight × value can keep, if the terms together range over `balance` and must make
/// 0. It can rise from its least by no more than the whole can, and fall from its greatest likewise.
inline Range withinBalance(Range values, int weight, Range balance) {
    if (weight < 0)
        return withinBalance(values, -weight, -1 * balance);
    if (weight * (values.high - values.low) <= std::min(-balance.low, balance.high))
        return values;
    return values & Range{values.high - balance.high / weight, values.low - balance.low / weight};
}

inline bool narrowByBounds(Narrowing& node, int index) {
    const State& state = node.state();
    const int base = node.columns().base;
    const Column& column = node.columns().list[index];
    const Range total = columnTotal(column, state) + state.carries[index];
    const Range carryOut = quotients(total, base) & state.carries[index + 1];
    if (carryOut.isEmpty())
        return node.fail(Failure::Kind::OutOfReach, index);

    const Range balance = total + -base * carryOut;
    for (const Column::Term& term : column.terms) {
        const SmallSet before = state.digits[term.letter];
        const SmallSet after = before.restrictedTo(withinBalance(before.hull(), term.weight, balance));
        if (after.isEmpty())
            return node.fail(Failure::Kind::OutOfReach, index);
        node.narrowLetter(term.letter, after, kColumnBounds);
    }
    // The balance contains 0, so a range without gaps keeps a value.
    node.narrowCarry(index, withinBalance(state.carries[index], 1, balance), kColumnBounds);
    node.narrowCarry(index + 1, carryOut, kColumnBounds);
    return true;
}

} // namespace huisu::cryptarithm
