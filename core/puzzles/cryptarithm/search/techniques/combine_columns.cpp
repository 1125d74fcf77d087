#include "core/puzzles/cryptarithm/search/techniques/combine_columns.h"

#include "core/puzzles/cryptarithm/search/extremes.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <limits>
#include <numeric>
#include <span>
#include <vector>

namespace huisu::cryptarithm {

namespace {

/// An equation with a larger weight is dropped, which can only lose a cut. The others have totals within
/// their reach, so the total and the reach of a combination of two of them fit in an int.
constexpr int kHeaviestWeight = 900;
static_assert(2LL * kHeaviestWeight * kHeaviestWeight * kMaxLetters * (kMaxBase - 1) <=
              std::numeric_limits<int>::max());

std::optional<Combination> exactEquation(const Columns& columns, const State& state, int index) {
    const Column& column = columns.list[index];
    const Range others = column.worms + state.carries[index] + -columns.base * state.carries[index + 1];
    if (!others.isSingle())
        return std::nullopt;
    Combination equation{.total = -column.constant - others.low, .columns = SmallSet::of(index)};
    for (const auto [letter, weight] : column.terms) {
        if (state.open.contains(letter)) {
            equation.weights[letter] = weight;
            equation.letters |= SmallSet::of(letter);
        } else {
            equation.total -= weight * state.digitOf(letter);
        }
    }
    return equation;
}

/// The combination of two equations in which a letter that both have cancels.
Combination cancelling(int letter, const Combination& one, const Combination& other) {
    const int ofOne = other.weights[letter];
    const int ofOther = -one.weights[letter];
    Combination both{.total = ofOne * one.total + ofOther * other.total,
                     .columns = one.columns | other.columns,
                     .cornered = one.cornered | other.cornered};
    for (const int each : one.letters | other.letters) {
        both.weights[each] = ofOne * one.weights[each] + ofOther * other.weights[each];
        if (both.weights[each] != 0)
            both.letters |= SmallSet::of(each);
    }
    return both;
}

/// What some letters of an equation can make, with the signs of their weights left off: each with a digit
/// that it has left, and no two with the same.
Range weighedTotal(const Combination& equation, SmallSet letters, const State& state) {
    std::array<int, kMaxLetters> buffer;
    std::size_t count = 0;
    SmallSet digits;
    Range alone;
    for (const int letter : letters) {
        const int weight = buffer[count++] = std::abs(equation.weights[letter]);
        alone = alone + weight * state.digits[letter].hull();
        digits |= state.digits[letter];
    }
    const std::span weights(buffer.data(), count);
    std::ranges::sort(weights, std::greater());
    Extremes together(digits);
    for (const int weight : weights)
        together.add(weight);
    return alone & Range{static_cast<int>(together.least()), static_cast<int>(together.greatest())};
}

Combination startingPositive(Combination equation) {
    if (equation.letters.isEmpty() || equation.weights[equation.letters.lowest()] > 0)
        return equation;
    equation.total = -equation.total;
    for (int& weight : equation.weights)
        weight = -weight;
    return equation;
}

bool equatesTwoLetters(const Combination& equation) {
    return equation.total == 0 && equation.letters.size() == 2 &&
           std::accumulate(equation.weights.begin(), equation.weights.end(), 0) == 0;
}

/// Equations, each with a pivot: a letter that none of the others has.
class Elimination {
public:
    Elimination(const State& state, int mostRows) : state_(state) {
        added_.reserve(mostRows);
        rows_.reserve(mostRows);
    }

    [[nodiscard]] const std::optional<Clash>& clash() const { return clash_; }

    void add(Combination equation) {
        if (!admit(equation))
            return;
        compareWithEarlier(equation);
        for (const Row& row : rows_) {
            if (!eliminate(row, equation))
                return;
        }
        const auto size = [&](int letter) { return std::abs(equation.weights[letter]); };
        int pivot = equation.letters.lowest();
        for (const int letter : equation.letters)
            pivot = size(letter) < size(pivot) ? letter : pivot;
        insert({equation, pivot});
    }

    /// Whether an equation is out of reach depends on which letters have cancelled. So a pivot that would be
    /// out of its range, with all other letters at an end of theirs, gives way to a letter that can help it.
    /// This is the simplex method: given enough steps, it finds such an equation if there is one.
    void exchangePivots() {
        constexpr int kMostExchanges = 30;
        Digits ends{};
        for (const int letter : state_.open)
            ends[letter] = state_.digits[letter].lowest();
        const auto isStrained = [&](const Row& row) { return excessOf(row, ends) != 0; };
        for (int step = 0; step < kMostExchanges && !clash_; ++step) {
            const auto strained = std::ranges::find_if(rows_, isStrained);
            if (strained == rows_.end())
                return;
            Row row = *strained;
            rows_.erase(strained);
            const int excess = excessOf(row, ends);
            const auto helpfulEnd = [&](int letter) {
                const bool rises = (row.equation.weights[letter] > 0) == (excess > 0);
                return rises ? state_.digits[letter].highest() : state_.digits[letter].lowest();
            };
            ends[row.pivot] = helpfulEnd(row.pivot);
            // The equation is within reach, so some letter is not at its helpful end yet.
            for (const int letter : row.otherLetters())
                row.pivot = ends[letter] != helpfulEnd(letter) ? letter : row.pivot;
            insert(row);
        }
    }

    void addCorneredDigits() {
        while (!waiting_.empty() && !clash_) {
            const Combination digit = waiting_.back();
            waiting_.pop_back();
            add(digit);
        }
    }

    /// Two pivots can be tied to each other only if their equations have the same other letters.
    void comparePivots() {
        for (auto one = rows_.begin(); one != rows_.end(); ++one) {
            const SmallSet rest = one->otherLetters();
            for (auto other = rows_.begin(); other != one && !rest.isEmpty(); ++other) {
                if (other->otherLetters() != rest)
                    continue;
                Combination both = cancelling(rest.lowest(), one->equation, other->equation);
                admit(both);
            }
        }
    }

private:
    struct Row {
        Combination equation;
        int pivot = 0;

        [[nodiscard]] SmallSet otherLetters() const { return equation.letters - SmallSet::of(pivot); }
    };

    using Digits = std::array<int, kMaxLetters>;

    /// By how much the total is above or below what the pivot can bring the left side to.
    [[nodiscard]] int excessOf(const Row& row, const Digits& others) const {
        int owed = row.equation.total;
        for (const int letter : row.otherLetters())
            owed -= row.equation.weights[letter] * others[letter];
        const Range offered = row.equation.weights[row.pivot] * state_.digits[row.pivot].hull();
        return owed - std::clamp(owed, offered.low, offered.high);
    }

    void insert(const Row& added) {
        for (Row& row : rows_) {
            if (!eliminate(added, row.equation))
                row.equation.letters = {};
        }
        std::erase_if(rows_, [](const Row& row) { return row.equation.letters.isEmpty(); });
        rows_.push_back(added);
    }

    /// Two columns that share several letters often give a short equation, which the pivots can miss.
    void compareWithEarlier(const Combination& column) {
        for (const Combination& earlier : added_) {
            const SmallSet shared = earlier.letters & column.letters;
            if (!shared.isEmpty() && !shared.isSingle()) {
                Combination both = cancelling(shared.lowest(), earlier, column);
                admit(both);
            }
        }
        added_.push_back(column);
    }

    /// Takes a row's pivot out of an equation. False if that is not worth keeping then.
    bool eliminate(const Row& row, Combination& equation) {
        if (!equation.letters.contains(row.pivot))
            return true;
        equation = cancelling(row.pivot, equation, row.equation);
        return admit(equation);
    }

    /// Puts an equation in its lowest terms, and notes if it is the first clash. False unless it is worth
    /// keeping.
    bool admit(Combination& equation) {
        if (const int factor = equation.commonFactor(); factor > 1) {
            if (equation.total % factor != 0)
                return reject(Clash::Kind::Indivisible, equation);
            equation.total /= factor;
            for (const int letter : equation.letters)
                equation.weights[letter] /= factor;
        }
        if (equatesTwoLetters(equation))
            return reject(Clash::Kind::EqualLetters, equation);
        const Range reach = equation.reach(state_);
        if (equation.total < reach.low || equation.total > reach.high)
            return reject(Clash::Kind::OutOfReach, equation);
        if (equation.total == reach.low || equation.total == reach.high)
            corner(equation, equation.total == reach.high);
        for (const int letter : equation.letters) {
            if (std::abs(equation.weights[letter]) > kHeaviestWeight)
                return false;
        }
        return !equation.letters.isEmpty();
    }

    /// Notes the digits of an equation's letters, if it holds only with each of them at an end of its range.
    void corner(const Combination& equation, bool atGreatest) {
        const auto endOf = [&](int letter) {
            const Range digits = state_.digits[letter].hull();
            return (equation.weights[letter] > 0) == atGreatest ? digits.high : digits.low;
        };
        int extreme = 0;
        for (const int letter : equation.letters)
            extreme += equation.weights[letter] * endOf(letter);
        if (extreme != equation.total)
            return;
        for (const int letter : equation.letters - cornered_) {
            Combination digit{.letters = SmallSet::of(letter),
                              .total = endOf(letter),
                              .columns = equation.columns,
                              .cornered = equation.cornered | SmallSet::of(letter)};
            digit.weights[letter] = 1;
            waiting_.push_back(digit);
        }
        cornered_ |= equation.letters;
    }

    bool reject(Clash::Kind kind, const Combination& equation) {
        if (!clash_)
            clash_ = {kind, startingPositive(equation)};
        return false;
    }

    const State& state_;
    std::vector<Combination> added_;
    std::vector<Row> rows_;
    SmallSet cornered_;
    std::vector<Combination> waiting_; ///< The digits of cornered letters, as equations to add.
    std::optional<Clash> clash_;
};

} // namespace

int Combination::commonFactor() const {
    int factor = 0;
    for (const int letter : letters) {
        factor = std::gcd(factor, weights[letter]);
        if (factor == 1)
            break;
    }
    return factor;
}

Range Combination::reach(const State& state) const {
    SmallSet added;
    for (const int letter : letters)
        added |= weights[letter] > 0 ? SmallSet::of(letter) : SmallSet();
    return weighedTotal(*this, added, state) + -1 * weighedTotal(*this, letters - added, state);
}

std::optional<Clash> findClash(const Columns& columns, const State& state) {
    Elimination elimination(state, columns.count());
    for (int index = 0; index < columns.count() && !elimination.clash(); ++index) {
        if (const std::optional<Combination> equation = exactEquation(columns, state, index))
            elimination.add(*equation);
    }
    elimination.exchangePivots();
    elimination.addCorneredDigits();
    if (!elimination.clash())
        elimination.comparePivots();
    return elimination.clash();
}

} // namespace huisu::cryptarithm
