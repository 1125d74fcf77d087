// All swaps of two blocks of one colour leave the same board, so the first in answer order stands for them
// all. A shortest solution spends no move on leaving the board as it is, so there even that one goes.
//
// It drops solutions that are later than another, so a count does without it.
#pragma once

#include "core/puzzles/mayan/rules/swaps.h"
#include "core/search/technique.h"

namespace huisu::mayan {

inline constexpr Technique kOneEqualSwap{
    6, "one-equal-swap", Technique::Role::Pruning, {Strategy::Skilled, Strategy::Fast}};

/// On a starting board that has a run, an equal swap sets the run off, and so is not idle.
inline Swaps needlessEqualSwaps(Swaps equal, bool fewest, bool atRest) {
    return fewest && atRest ? equal : equal & ~equal.first();
}

} // namespace huisu::mayan
