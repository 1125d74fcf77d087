// Every open letter gets each of its digits in turn, whichever letter comes first, so no order loses a
// solution. The one with the fewest digits left makes the fewest branches.
#pragma once

#include "core/puzzles/cryptarithm/search/columns.h"
#include "core/puzzles/cryptarithm/search/state.h"
#include "core/search/technique.h"

namespace huisu::cryptarithm {

inline constexpr Technique kFewestDigits{4, "fewest-digits", Technique::Role::Ordering, {Strategy::Skilled}};

/// Of equals, the first from the right. There must be an open letter.
inline int letterWithFewestDigits(const Columns& columns, const State& state) {
    int chosen = -1;
    for (const int letter : columns.lettersFromRight) {
        if (state.open.contains(letter) &&
            (chosen < 0 || state.digits[letter].size() < state.digits[chosen].size()))
            chosen = letter;
    }
    return chosen;
}

} // namespace huisu::cryptarithm
