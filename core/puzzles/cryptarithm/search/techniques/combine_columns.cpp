#include "core/puzzles/cryptarithm/search/techniques/combine_columns.h"

#include <cstdlib>
#include <limits>
#include <numeric>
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
                     .columns = one.columns | other.columns};
    for (const int each : one.letters | other.letters) {
        both.weights[each] = ofOne * one.weights[each] + ofOther * other.weights[each];
        if (both.weights[each] != 0)
            both.letters |= SmallSet::of(each);
    }
    return both;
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
        const Row added{equation, pivot};
        for (Row& row : rows_) {
            if (!eliminate(added, row.equation))
                row.equation.letters = {};
        }
        std::erase_if(rows_, [](const Row& row) { return row.equation.letters.isEmpty(); });
        rows_.push_back(added);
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
        if ((equation.reach(state_) & only(equation.total)).isEmpty())
            return reject(Clash::Kind::OutOfReach, equation);
        for (const int letter : equation.letters) {
            if (std::abs(equation.weights[letter]) > kHeaviestWeight)
                return false;
        }
        return !equation.letters.isEmpty();
    }

    bool reject(Clash::Kind kind, const Combination& equation) {
        if (!clash_)
            clash_ = {kind, startingPositive(equation)};
        return false;
    }

    const State& state_;
    std::vector<Combination> added_;
    std::vector<Row> rows_;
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
    Range sum;
    SmallSet forLeast;
    SmallSet forGreatest;
    bool hasLeast = true;
    bool hasGreatest = true;
    for (const int letter : letters) {
        const Range digits = state.digits[letter].hull();
        sum = sum + weights[letter] * digits;
        const int least = weights[letter] > 0 ? digits.low : digits.high;
        const int greatest = weights[letter] > 0 ? digits.high : digits.low;
        hasLeast &= !forLeast.contains(least);
        hasGreatest &= !forGreatest.contains(greatest);
        forLeast |= SmallSet::of(least);
        forGreatest |= SmallSet::of(greatest);
    }
    // An extreme for which two letters would need the same digit is not reached.
    return {hasLeast ? sum.low : sum.low + 1, hasGreatest ? sum.high : sum.high - 1};
}

std::optional<Clash> findClash(const Columns& columns, const State& state) {
    Elimination elimination(state, columns.count());
    for (int index = 0; index < columns.count() && !elimination.clash(); ++index) {
        if (const std::optional<Combination> equation = exactEquation(columns, state, index))
            elimination.add(*equation);
    }
    if (!elimination.clash())
        elimination.comparePivots();
    return elimination.clash();
}

} // namespace huisu::cryptarithm
