#pragma once

// The techniques of a sum, as they apply to any formula. Each only drops what breaks one law.
//
// Without any: a law whose two given numbers are known gives its third.
// column-check: the last k digits of a sum or product depend only on the last k of its operands, and the
// least and greatest operands give its least and greatest value. Digits that follow are written in.
// column-bounds: those bounds are kept, and worked backwards too. The first open digit of a number must leave
// it within them.
// last-letter: where the next column of a law lacks one digit, each is tried against the last digits.

#include "core/puzzles/cryptarithm/search/formula/plan.h"
#include "core/search/step.h"

#include <span>

namespace huisu::cryptarithm::formula {

/// One thing that was worked out, for whoever tells it.
struct Inference {
    TechniqueId technique = kByTheRules;
    Cause cause;
    State before;
    State after;
};

struct Method {
    TechniqueSet techniques;
    bool writes = true; ///< Otherwise the digits are only checked, as a player's are.
    std::vector<Inference>* journal = nullptr;
};

/// A digit for a slot.
using Guess = std::pair<int, int>;

// Both work until nothing more follows. Where no solution is left, State::failure says why.

void reckonAll(const Plan& plan, const Method& method, std::span<const Guess> given, State& state,
               Tally& tally);
void reckonAfter(const Plan& plan, const Method& method, Guess guess, State& state, Tally& tally);

/// What a law makes of one of its numbers, from the bounds of the others. Nothing where it sets no bound.
template <class Number, class BoundsOf>
std::optional<Bounds<Number>> boundsBy(const Law& law, int number, const BoundsOf& of) {
    switch (law.kind) {
    case Law::Kind::Zero: return Bounds<Number>();
    case Law::Kind::NotZero: return of(number).withoutZero();
    case Law::Kind::Less:
        return number == law.first ? Bounds<Number>{0, of(law.second).high - 1}
                                   : Bounds<Number>{of(law.first).low + 1, of(number).high};
    default: break;
    }
    if (number == law.whole())
        return law.multiplies() ? of(law.part()) * of(law.second) : of(law.part()) + of(law.second);
    const int other = number == law.second ? law.part() : law.second;
    return law.multiplies() ? of(law.whole()).over(of(other)) : of(law.whole()) - of(other);
}

} // namespace huisu::cryptarithm::formula
