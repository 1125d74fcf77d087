#pragma once

#include "core/cryptarithm/columns.h"
#include "core/cryptarithm/state.h"
#include "core/cryptarithm/techniques.h"

namespace huisu::cryptarithm {

/// What a column's letters, written digits and worm-eaten places can add up to, without the carries.
[[nodiscard]] Range columnTotal(const Column& column, const State& state);

/// What the rules allow before any letter has a digit.
[[nodiscard]] State openingState(const Columns& columns);

/// Narrows a state to what follows from it. Each step returns false when it finds that no solution is left,
/// and leaves the reason in State::failure.
class Deducer {
public:
    Deducer(const Columns& columns, TechniqueSet enabled, State& state, Tally& tally)
        : columns_(columns), enabled_(enabled), state_(state), tally_(tally) {}

    /// Sets the state to the opening one, with the sum's given digits.
    [[nodiscard]] bool start(const Sum& sum);
    /// Gives an open letter one of its digits, which the other letters lose.
    [[nodiscard]] bool settle(int letter, int digit);
    void narrowCarry(int column, Range range);
    /// Applies the enabled deductions until nothing more follows. Once every letter has a digit, all columns
    /// are checked whatever is enabled, so any set of deductions finds the same solutions.
    [[nodiscard]] bool deduce();

private:
    bool revise(int index);
    bool check(int index);
    bool narrowByBounds(int index);
    bool narrowLastLetter(int index, int letter);
    void narrowLetter(int letter, SmallSet digits, TechniqueId by);
    bool settleSingles();
    bool settleLoneDigit();
    bool settleSingle(int letter, int digit);

    const Columns& columns_;
    TechniqueSet enabled_;
    State& state_;
    Tally& tally_;
};

} // namespace huisu::cryptarithm
