#pragma once

#include "core/puzzles/cryptarithm/search/columns.h"
#include "core/puzzles/cryptarithm/search/state.h"
#include "core/search/step.h"

namespace huisu::cryptarithm {

/// What a column's letters, written digits and worm-eaten places can add up to, without the carries.
[[nodiscard]] Range columnTotal(const Column& column, const State& state);

/// What the rules allow before any letter has a digit.
[[nodiscard]] State openingState(const Columns& columns);

/// One narrowing of a letter or a carry, for whoever tells it.
struct Inference {
    TechniqueId technique = kByTheRules;
    int column = 0; ///< That it follows from, unless it is a single.
    Unknown unknown;
    State before;
    State after;
};

/// The only ways in which a state changes: they keep the digits different, and mark the columns to look at
/// again. Here and in the techniques, false means that no solution is left, and State::failure says why.
class Narrowing {
public:
    /// With `watchesBounds`, a column is also stale once one of its letters loses its least or greatest
    /// digit.
    Narrowing(const Columns& columns, State& state, Tally& tally, bool watchesBounds,
              std::vector<Inference>* journal = nullptr)
        : columns_(columns), state_(state), tally_(tally), journal_(journal), watchesBounds_(watchesBounds) {}

    [[nodiscard]] const Columns& columns() const { return columns_; }
    [[nodiscard]] const State& state() const { return state_; }

    /// Sets the state to the opening one, with the sum's given digits.
    [[nodiscard]] bool start();
    /// Gives an open letter one of its digits, which the other letters lose.
    [[nodiscard]] bool settle(int letter, int digit);
    /// The same, where it follows that it must.
    [[nodiscard]] bool settle(int letter, int digit, TechniqueId by);
    void narrowLetter(int letter, SmallSet digits, TechniqueId by);
    void narrowCarry(int column, Range range, TechniqueId by = kByTheRules);
    void makeAllColumnsStale() { state_.stale = SmallSet::below(columns_.count()); }
    [[nodiscard]] int takeStaleColumn() {
        column_ = state_.stale.lowest();
        ++state_.stale;
        return column_;
    }

    bool fail(Failure::Kind kind, int index) { return state_.fail(kind, index); }

private:
    /// Makes a change, and notes it where there is a journal.
    template <class Change>
    void infer(TechniqueId by, Unknown unknown, const Change& change);

    const Columns& columns_;
    State& state_;
    Tally& tally_;
    std::vector<Inference>* journal_;
    int column_ = 0; ///< The one being looked at.
    bool watchesBounds_;
};

} // namespace huisu::cryptarithm
