#pragma once

#include "core/sudoku/bound.h"
#include "core/sudoku/deduction.h"

namespace huisu::sudoku {

enum class Settled : std::uint8_t { Alive, Faulty, Beaten };

constexpr bool needsSweeps(TechniqueSet rules) {
    return rules.has(kNakedSingles) || rules.has(kHiddenSingles) || rules.has(kLockedCandidates) ||
           rules.has(kTriadCounts) || rules.has(kHomelessDigit) || rules.has(kTriadMisfit);
}

/// All that happens inside a node: deductions and the bound, in turn until neither has more to add.
/// The search and its narrator both run this, with different witnesses.
///
/// `bound` is set where the bound is among the rules.
template <class Witness>
[[gnu::always_inline]] inline Settled settle(Candidates& candidates, TechniqueSet rules, int best, int& bound,
                                             Witness& witness) {
    for (;;) {
        if (needsSweeps(rules) && !deduce(candidates, rules, witness))
            return Settled::Faulty;
        if (!rules.has(kScoreBound))
            return Settled::Alive;
        const Outlook outlook(candidates);
        bound = outlook.bound();
        const int goal = std::max(best + 1, 0);
        if (bound < goal)
            return Settled::Beaten;
        if (!rules.has(kStrikeSmallDigits) || !outlook.strikeTooCheap(candidates, goal))
            return Settled::Alive;
        witness.struckSmallDigits(candidates);
    }
}

} // namespace huisu::sudoku
