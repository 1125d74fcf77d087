// Every letter has a digit, so one with a single digit left takes it. With as many letters as digits every
// digit is some letter's too, so one that only one letter can take goes to it, and one that none can take is
// a cut.
#pragma once

#include "core/puzzles/cryptarithm/search/narrowing.h"

namespace huisu::cryptarithm {

inline constexpr Technique kSingles{
    3, "singles", Technique::Role::Deduction, {Strategy::Skilled, Strategy::Fast}};

inline bool settleLoneDigit(Narrowing& node) {
    const State& state = node.state();
    SmallSet once;
    SmallSet twice;
    for (int letter = 0; letter < node.columns().letterCount; ++letter) {
        twice |= once & state.digits[letter];
        once |= state.digits[letter];
    }
    const SmallSet homeless = SmallSet::below(node.columns().base) - once;
    if (!homeless.isEmpty())
        return node.fail(Failure::Kind::NoLetterLeft, homeless.lowest());
    for (const int letter : state.open) {
        const SmallSet lone = state.digits[letter] - twice;
        if (!lone.isEmpty())
            return node.settle(letter, lone.lowest(), kSingles);
    }
    return true;
}

inline bool settleSingles(Narrowing& node) {
    const State& state = node.state();
    SmallSet wasOpen;
    do {
        wasOpen = state.open;
        for (const int letter : wasOpen) {
            const SmallSet digits = state.digits[letter];
            if (digits.isSingle() && !node.settle(letter, digits.lowest(), kSingles))
                return false;
        }
        if (state.open == wasOpen && node.columns().usesEveryDigit() && !settleLoneDigit(node))
            return false;
    } while (state.open != wasOpen);
    return true;
}

} // namespace huisu::cryptarithm
