// Where a column has one open letter, each of its digits is tried with every carry that is still possible. A
// digit with which the column cannot add up is in no solution.
#pragma once

#include "core/puzzles/cryptarithm/search/narrowing.h"

namespace huisu::cryptarithm {

inline constexpr Technique kLastLetter{
    2, "last-letter", Technique::Role::Deduction, {Strategy::Skilled, Strategy::Fast}};

inline bool narrowLastLetter(Narrowing& node, int index, int letter) {
    const State& state = node.state();
    const Column& column = node.columns().list[index];
    Range rest = only(column.constant) + column.worms + state.carries[index];
    int weight = 0;
    for (const Column::Term& term : column.terms) {
        if (term.letter == letter)
            weight = term.weight;
        else
            rest = rest + only(term.weight * state.digitOf(term.letter));
    }

    SmallSet fitting;
    for (const int digit : state.digits[letter]) {
        if (!(quotients(rest + only(weight * digit), node.columns().base) & state.carries[index + 1])
                 .isEmpty())
            fitting |= SmallSet::of(digit);
    }
    if (fitting.isEmpty())
        return node.fail(Failure::Kind::NothingFits, index);
    node.narrowLetter(letter, fitting, kLastLetter);
    return true;
}

} // namespace huisu::cryptarithm
