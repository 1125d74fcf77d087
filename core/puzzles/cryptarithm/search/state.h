#pragma once

#include "core/puzzles/cryptarithm/rules/numbers.h"
#include "core/puzzles/cryptarithm/rules/sum.h"

#include <array>
#include <cstdint>

namespace huisu::cryptarithm {

/// Something that the search can give a value.
struct Unknown {
    enum class Kind : std::uint8_t { Letter, Carry, Worm };

    Kind kind = Kind::Letter;
    /// The letter, the column that the carry goes into, or a worm-eaten place: in a sum an index into
    /// Columns::worms, and in a formula its number.
    int index = 0;

    bool operator==(const Unknown&) const = default;
};

/// Why a state has no solution.
struct Failure {
    enum class Kind : std::uint8_t {
        None,
        TooManyLetters, ///< There are more letters than digits.
        LeadingZero,    ///< A word starts with a written 0.
        NoDigitLeft,    ///< For the letter `index`.
        WrongColumn,    ///< All letters of column `index` are known, and it does not add up.
        OutOfReach,     ///< Column `index` is too large or too small whatever its open letters are.
        NothingFits,    ///< No digit of the one open letter makes column `index` add up.
        NoLetterLeft,   ///< For the digit `index`.
        TooSpread,      ///< The digits would have to lie too far apart, or leave a follower none.
        Unbalanced,     ///< No digit of the letter `index` lets the whole sum come out.
        ColumnsClash,   ///< Some columns together make an equation that cannot hold; see findClash().
    };

    Kind kind = Kind::None;
    int index = 0;
};

/// How much of the bound on the digits' spread is spent; see Spread.
struct SpreadTally {
    int counted = 0; ///< The unknowns before this one in the bound's order are known and counted.
    double spent = 0;
};

/// What to choose next: the values of the window, the nearest to the target first.
struct Branching {
    Unknown unknown;
    Range window;
    double target = 0;
    SmallSet barred{}; ///< Digits in the window that are not tried all the same.
};

/// What is known at a node of the search. A state that failed stays as it was when the failure showed.
struct State {
    /// The digits still possible for each letter. No open letter has the digit of a settled one.
    std::array<SmallSet, kMaxLetters> digits{};
    /// The carry into each column; the one after the top column is 0.
    std::array<Range, kMaxPlaces + 1> carries{};
    SmallSet open;  ///< The letters that have no digit yet.
    SmallSet stale; ///< The columns that changed since they were last looked at.
    SpreadTally spread;
    int depth = 0;
    int wormsFilled = 0; ///< In the order of Columns::worms.
    int wormsOwe = 0;    ///< What the open worm-eaten places of the column being filled must add.
    Branching next;
    Failure failure;

    [[nodiscard]] int digitOf(int letter) const {
        return open.contains(letter) ? kNoDigit : digits[letter].lowest();
    }
    /// Of a letter or a carry.
    [[nodiscard]] Range valuesOf(Unknown unknown) const {
        return unknown.kind == Unknown::Kind::Carry ? carries[unknown.index] : digits[unknown.index].hull();
    }
    /// Of the next unknown, which is a letter.
    [[nodiscard]] SmallSet digitsToTry() const {
        return digits[next.unknown.index].restrictedTo(next.window) - next.barred;
    }
    /// How many values of the next letter or carry are not tried.
    [[nodiscard]] int skippedValues() const {
        const auto [kind, index] = next.unknown;
        if (kind == Unknown::Kind::Letter)
            return (digits[index] - digitsToTry()).size();
        return (carries[index].high - carries[index].low) - (next.window.high - next.window.low);
    }
    /// Always false, for `return state.fail(...)`.
    bool fail(Failure::Kind kind, int index = 0) {
        failure = {kind, index};
        return false;
    }
};

} // namespace huisu::cryptarithm
