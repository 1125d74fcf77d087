#pragma once

#include "core/puzzles/cryptarithm/rules/sum.h"

namespace huisu::cryptarithm {

/// Neighbouring places of one word.
struct Part {
    int word = -1;
    int column = 0; ///< Of its last place, from the word's right end.
    int length = 0; ///< A part without places is 0.

    /// Otherwise it is the value of a piece of an equation, such as a bracket.
    [[nodiscard]] bool isWritten() const { return word >= 0; }
    bool operator==(const Part&) const = default;
};

/// One step of arithmetic, between numbers that are indices into Formula::numbers.
struct Law {
    enum class Kind : std::uint8_t {
        Sum,
        Difference,
        Product,
        Quotient, ///< Leaves no remainder.
        Same,     ///< The result is the first number, and the second is 0.
        // These have no result.
        Less,
        Zero, ///< Of the first number alone, as is the next.
        NotZero,
    };

    Kind kind = Kind::Sum;
    int first = 0;
    int second = 0;
    int result = 0;

    [[nodiscard]] bool hasResult() const { return kind <= Kind::Same; }
    [[nodiscard]] bool multiplies() const { return kind == Kind::Product || kind == Kind::Quotient; }
    // A difference is a sum read backwards, and a quotient a product: part and second make the whole.
    [[nodiscard]] bool isInverse() const { return kind == Kind::Difference || kind == Kind::Quotient; }
    [[nodiscard]] int part() const { return isInverse() ? result : first; }
    [[nodiscard]] int whole() const { return isInverse() ? first : result; }
};

/// A cryptarithm of any form as laws between numbers, in the order in which a person works. A filling is
/// right if it keeps them all, and the rules on digits.
struct Formula {
    /// The sum is no draft.
    explicit Formula(const Sum& sum);

    std::vector<Part> numbers;
    std::vector<Law> laws;
};

} // namespace huisu::cryptarithm
