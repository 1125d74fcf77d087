#include "core/cryptarithm/deduction.h"

#include <utility>

namespace huisu::cryptarithm {

namespace {

/// The values that a term weight × value can keep, if the terms together range over `balance` and must make
/// 0. It can rise from its least by no more than the whole can, and fall from its greatest likewise.
Range withinBalance(Range values, int weight, Range balance) {
    if (weight < 0)
        return withinBalance(values, -weight, -1 * balance);
    if (weight * (values.high - values.low) <= std::min(-balance.low, balance.high))
        return values;
    return values & Range{values.high - balance.high / weight, values.low - balance.low / weight};
}

} // namespace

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

bool Deducer::start(const Sum& sum) {
    state_ = openingState(columns_);
    if (columns_.letterCount > columns_.base)
        return state_.fail(Failure::Kind::TooManyLetters);
    if (columns_.hasBannedZero)
        return state_.fail(Failure::Kind::LeadingZero);
    return std::ranges::all_of(sum.given, [this](const auto& given) {
        const auto [letter, digit] = given;
        return state_.digits[letter].contains(digit) ? settle(letter, digit)
                                                     : state_.fail(Failure::Kind::NoDigitLeft, letter);
    });
}

bool Deducer::settle(int letter, int digit) {
    const SmallSet taken = SmallSet::of(digit);
    state_.digits[letter] = taken;
    state_.open -= SmallSet::of(letter);
    state_.stale |= columns_.columnsOf[letter];
    for (const int other : state_.open) {
        const SmallSet before = state_.digits[other];
        if (before == taken)
            return state_.fail(Failure::Kind::NoDigitLeft, other);
        state_.digits[other] = before - taken;
        if (enabled_.has(kColumnBounds) && (digit == before.lowest() || digit == before.highest()))
            state_.stale |= columns_.columnsOf[other];
    }
    return true;
}

void Deducer::narrowCarry(int column, Range range) {
    if (range == state_.carries[column])
        return;
    // The carries at both ends of the sum are 0 from the start, so this one has a column on either side.
    state_.carries[column] = range;
    state_.stale |= SmallSet::of(column - 1) | SmallSet::of(column);
}

bool Deducer::deduce() {
    bool checkedAll = false;
    do {
        if (state_.open.isEmpty() && !std::exchange(checkedAll, true))
            state_.stale = SmallSet::below(columns_.count());
        while (!state_.stale.isEmpty()) {
            const int index = state_.stale.lowest();
            state_.stale -= SmallSet::of(index);
            if (!revise(index))
                return false;
        }
        if (enabled_.has(kSingles) && !settleSingles())
            return false;
    } while (!state_.stale.isEmpty() || (state_.open.isEmpty() && !checkedAll));
    return true;
}

bool Deducer::revise(int index) {
    if (state_.open.isEmpty())
        return check(index) && narrowByBounds(index);
    const SmallSet open = columns_.list[index].letters & state_.open;
    if (enabled_.has(kColumnCheck) && open.isEmpty() && !check(index))
        return false;
    if (enabled_.has(kColumnBounds) && !narrowByBounds(index))
        return false;
    return !enabled_.has(kLastLetter) || !open.isSingle() || narrowLastLetter(index, open.lowest());
}

/// A column whose letters are known must add up with one of the carries that can reach it. Where only one
/// can, the carry out is known too.
bool Deducer::check(int index) {
    const Range carryIn = state_.carries[index];
    const Range total = columnTotal(columns_.list[index], state_) + carryIn;
    const Range carryOut = quotients(total, columns_.base) & state_.carries[index + 1];
    if (carryOut.isEmpty())
        return state_.fail(Failure::Kind::WrongColumn, index);
    if (carryIn.isSingle())
        narrowCarry(index + 1, carryOut);
    return true;
}

/// A value is impossible if the column cannot balance even with all its other terms at their extremes.
bool Deducer::narrowByBounds(int index) {
    const Column& column = columns_.list[index];
    const Range total = columnTotal(column, state_) + state_.carries[index];
    const Range carryOut = quotients(total, columns_.base) & state_.carries[index + 1];
    if (carryOut.isEmpty())
        return state_.fail(Failure::Kind::OutOfReach, index);
    const Range balance = total + -columns_.base * carryOut;

    for (const Column::Term& term : column.terms) {
        const SmallSet before = state_.digits[term.letter];
        const SmallSet after = before.restrictedTo(withinBalance(before.hull(), term.weight, balance));
        if (after.isEmpty())
            return state_.fail(Failure::Kind::OutOfReach, index);
        narrowLetter(term.letter, after, kColumnBounds);
    }
    // The balance contains 0, so a range without gaps keeps a value.
    narrowCarry(index, withinBalance(state_.carries[index], 1, balance));
    narrowCarry(index + 1, carryOut);
    return true;
}

/// The one open letter of a column keeps just the digits with which the column can add up.
bool Deducer::narrowLastLetter(int index, int letter) {
    const Column& column = columns_.list[index];
    Range rest = only(column.constant) + column.worms + state_.carries[index];
    int weight = 0;
    for (const Column::Term& term : column.terms) {
        if (term.letter == letter)
            weight = term.weight;
        else
            rest = rest + only(term.weight * state_.digitOf(term.letter));
    }
    SmallSet fitting;
    for (const int digit : state_.digits[letter]) {
        if (!(quotients(rest + only(weight * digit), columns_.base) & state_.carries[index + 1]).isEmpty())
            fitting |= SmallSet::of(digit);
    }
    if (fitting.isEmpty())
        return state_.fail(Failure::Kind::NothingFits, index);
    narrowLetter(letter, fitting, kLastLetter);
    return true;
}

void Deducer::narrowLetter(int letter, SmallSet digits, TechniqueId by) {
    if (digits == state_.digits[letter])
        return;
    ++tally_.uses[by];
    state_.digits[letter] = digits;
    state_.stale |= columns_.columnsOf[letter];
}

/// A letter with one digit left takes it.
bool Deducer::settleSingles() {
    SmallSet wasOpen;
    do {
        wasOpen = state_.open;
        for (const int letter : wasOpen) {
            const SmallSet digits = state_.digits[letter];
            if (digits.isSingle() && !settleSingle(letter, digits.lowest()))
                return false;
        }
        if (state_.open == wasOpen && columns_.usesEveryDigit() && !settleLoneDigit())
            return false;
    } while (state_.open != wasOpen);
    return true;
}

/// With as many letters as digits, every digit is some letter's: one that only one letter can take goes to
/// it.
bool Deducer::settleLoneDigit() {
    SmallSet once;
    SmallSet twice;
    for (int letter = 0; letter < columns_.letterCount; ++letter) {
        twice |= once & state_.digits[letter];
        once |= state_.digits[letter];
    }
    const SmallSet homeless = SmallSet::below(columns_.base) - once;
    if (!homeless.isEmpty())
        return state_.fail(Failure::Kind::NoLetterLeft, homeless.lowest());
    for (const int letter : state_.open) {
        const SmallSet lone = state_.digits[letter] - twice;
        if (!lone.isEmpty())
            return settleSingle(letter, lone.lowest());
    }
    return true;
}

bool Deducer::settleSingle(int letter, int digit) {
    ++tally_.uses[kSingles];
    return settle(letter, digit);
}

} // namespace huisu::cryptarithm
