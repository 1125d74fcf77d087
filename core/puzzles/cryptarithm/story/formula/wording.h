#pragma once

#include "core/puzzles/cryptarithm/search/formula/model.h"
#include "core/puzzles/cryptarithm/story/picture.h"

namespace huisu::cryptarithm::formula {

/// What the numbers and laws of a formula are called, and how they read in one state. Numbers are written in
/// the sum's base.
struct Wording {
    /// How a law gives one of its numbers.
    struct Operation {
        int first = 0;
        QChar sign; ///< Null where it is the first number itself.
        int second = 0;
    };
    [[nodiscard]] Operation operationFor(int law, int number) const;
    /// The law that calculates a number which is not written, other than `except`; or -1.
    [[nodiscard]] int makerOf(int number, int except = -1) const;

    [[nodiscard]] QString numeral(const Wide& value, int leastPlaces = 1) const;
    /// "7", or "from 12 to 19".
    [[nodiscard]] QString range(const Bounds<Wide>& bounds) const;
    /// "the last digit of the multiplier", "SEND" or "(A + B)".
    [[nodiscard]] QString name(int number) const;
    /// With the digits that it has: "1?5", or "(1?5 + B)".
    [[nodiscard]] QString pattern(int number) const;
    /// "1?5 × 7".
    [[nodiscard]] QString pattern(const Operation& operation) const;
    /// The same, but by name in a long form, whose rows of holes look alike.
    [[nodiscard]] QString subject(const Operation& operation) const;
    /// What its digits alone allow a written number.
    [[nodiscard]] Bounds<Wide> boundsOfDigits(int number) const;
    /// The written parts of a law's numbers, or only so many of their last places.
    [[nodiscard]] std::vector<Part> partsOf(int law, int places = kMaxPlaces) const;

    const Sum& sum;
    const Plan& plan;
    const State& state;

private:
    void addParts(int number, int places, std::vector<Part>& parts) const;
};

/// "S", or "the last digit of the divisor".
[[nodiscard]] QString nameOfPlace(const Sum& sum, Place place);
[[nodiscard]] QString capitalised(QString sentence);

} // namespace huisu::cryptarithm::formula
