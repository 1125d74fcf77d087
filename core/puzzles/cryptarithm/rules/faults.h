#pragma once

#include "core/puzzles/cryptarithm/rules/numbers.h"
#include "core/puzzles/cryptarithm/rules/sum.h"

#include <optional>

// The rules on digits, as the game and the checker hold a filling to them. Open places break none.
namespace huisu::cryptarithm {

/// Two letters with one digit.
struct SharedDigit {
    int first = 0;
    int second = 0;
    int digit = 0;

    [[nodiscard]] SmallSet letters() const { return SmallSet::of(first) | SmallSet::of(second); }
};

[[nodiscard]] std::optional<SharedDigit> sharedDigitIn(const Filling& filling);
/// The letters that may not be 0, since they start a word.
[[nodiscard]] SmallSet leadingLettersOf(const Sum& sum);
/// The first word that starts with 0 and may not.
[[nodiscard]] std::optional<int> wordWithBannedZero(const Sum& sum, const Filling& filling);

} // namespace huisu::cryptarithm
