#include "core/puzzles/cryptarithm/search/narrowing.h"

#include <cassert>
#include <utility>

namespace huisu::cryptarithm {

Range columnTotal(const Column& column, const State& state) {
    Range total = only(column.constant) + column.worms;
    for (const Column::Term& term : column.terms)
        total = total + term.weight * state.digits[term.letter].hull();
    return total;
}

State openingState(const Columns& columns) {
    State state;
    state.open = SmallSet::below(columns.letterCount);
    state.stale = SmallSet::below(columns.count());
    for (const int letter : state.open) {
        const int least = columns.leadingLetters.contains(letter) ? 1 : 0;
        state.digits[letter] = SmallSet::within({least, columns.base - 1});
    }
    for (int index = 0; index + 1 < columns.count(); ++index) {
        const Range total = columnTotal(columns.list[index], state) + state.carries[index];
        const Range carry = quotients(total, columns.base);
        // A column that no carry suits keeps one all the same, and fails when it is looked at.
        state.carries[index + 1] = carry.isEmpty() ? only(carry.high) : carry;
    }
    return state;
}

bool Narrowing::start() {
    state_ = openingState(columns_);
    if (columns_.letterCount > columns_.base)
        return state_.fail(Failure::Kind::TooManyLetters);
    if (columns_.hasBannedZero)
        return state_.fail(Failure::Kind::LeadingZero);
    return std::ranges::all_of(columns_.given, [this](const auto& given) {
        const auto [letter, digit] = given;
        return state_.digits[letter].contains(digit) ? settle(letter, digit)
                                                     : state_.fail(Failure::Kind::NoDigitLeft, letter);
    });
}

bool Narrowing::settle(int letter, int digit) {
    assert(state_.open.contains(letter) && state_.digits[letter].contains(digit));
    const SmallSet taken = SmallSet::of(digit);
    state_.digits[letter] = taken;
    state_.open -= SmallSet::of(letter);
    state_.stale |= columns_.columnsOf[letter];
    for (const int other : state_.open) {
        const SmallSet before = state_.digits[other];
        if (before == taken)
            return state_.fail(Failure::Kind::NoDigitLeft, other);
        state_.digits[other] = before - taken;
        if (watchesBounds_ && (digit == before.lowest() || digit == before.highest()))
            state_.stale |= columns_.columnsOf[other];
    }
    return true;
}

template <class Change>
void Narrowing::infer(TechniqueId by, Unknown unknown, const Change& change) {
    if (journal_ == nullptr) [[likely]]
        return change();
    journal_->emplace_back(Inference{by, column_, unknown, state_});
    change();
    journal_->back().after = state_;
}

bool Narrowing::settle(int letter, int digit, TechniqueId by) {
    ++tally_.uses[by];
    bool holds = true;
    infer(by, {Unknown::Kind::Letter, letter}, [&] { holds = settle(letter, digit); });
    return holds;
}

void Narrowing::narrowCarry(int column, Range range, TechniqueId by) {
    if (range == state_.carries[column])
        return;
    // The carries at both ends of the sum are 0 from the start, so this one has a column on either side.
    assert(column > 0 && column < columns_.count() && !range.isEmpty());
    infer(by, {Unknown::Kind::Carry, column}, [&] { state_.carries[column] = range; });
    state_.stale |= SmallSet::of(column - 1) | SmallSet::of(column);
}

void Narrowing::narrowLetter(int letter, SmallSet digits, TechniqueId by) {
    if (digits == state_.digits[letter])
        return;
    assert(!digits.isEmpty() && (digits - state_.digits[letter]).isEmpty());
    ++tally_.uses[by];
    infer(by, {Unknown::Kind::Letter, letter}, [&] { state_.digits[letter] = digits; });
    state_.stale |= columns_.columnsOf[letter];
}

} // namespace huisu::cryptarithm
