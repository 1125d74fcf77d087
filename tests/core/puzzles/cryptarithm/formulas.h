#pragma once

#include "tests/core/puzzles/cryptarithm/sums.h"

// Cryptarithms that are more than one sum, made from arithmetic that is right.
namespace huisu::test {

/// A calculation on paper, with a to z for the digits above 9.
struct Worked {
    QString text;
    int base = 10;
    QString answer;
};

Worked workedMultiplication(Random& random, int base, int places, int multiplierPlaces);
Worked workedDivision(Random& random, int base, int divisorPlaces, int quotientPlaces, bool isExact);

/// With as few digits shown as leave one solution, and with some of them as letters.
Planted sparsePuzzleOf(const Worked& worked, Random& random, int letters);

/// Two products of words with ten letters between them, which are equal.
PuzzlePtr equalProducts(Random& random);

// Solvable or not, and small enough for the naive solver.
PuzzlePtr smallEquations(Random& random);
PuzzlePtr smallLongForm(Random& random);

} // namespace huisu::test
