#pragma once

#include "core/contract/puzzle.h"
#include "core/puzzles/cryptarithm/rules/sum.h"
#include "core/search/random.h"

namespace huisu::cryptarithm {

/// The addends and then the total, as digits or as letters' numbers, the most significant first.
using DigitRows = std::vector<std::vector<int>>;

/// Of a sum in the contest form.
DigitRows rowsIn(const Sum& sum);
/// Null unless every letter occurs, as the contest promises.
PuzzlePtr contestPuzzle(const DigitRows& letters);

/// A right sum of the contest's shape, in digits. In a tame one each column after the first brings in just
/// one new digit, which keeps it easy for the textbook search whatever the base.
DigitRows randomContestDigits(int base, bool tame, Random& random);
/// Gives each digit a letter of its own.
DigitRows disguised(DigitRows digits, int base, Random& random);

} // namespace huisu::cryptarithm
