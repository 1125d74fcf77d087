#pragma once

#include "core/contract/puzzle.h"
#include "core/puzzles/cryptarithm/rules/sum.h"
#include "core/search/random.h"

namespace huisu::cryptarithm {

/// The addends and then the total, as digits or as letters' numbers, the most significant first.
using Rows = std::vector<std::vector<int>>;

/// Of a sum in the contest form.
Rows rowsIn(const Sum& sum);
/// Null unless every letter occurs, as the contest promises.
PuzzlePtr contestPuzzle(const Rows& letters);

/// A right sum of the contest's shape, in digits. In a tame one each column after the first brings in just
/// one new digit, which keeps it easy for the textbook search whatever the base.
Rows randomContestDigits(int base, bool tame, Random& random);
/// Gives each digit a letter of its own.
Rows disguised(Rows digits, int base, Random& random);

} // namespace huisu::cryptarithm
