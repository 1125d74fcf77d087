#pragma once

#include "core/contract/puzzle.h"
#include "core/search/random.h"

#include <set>

namespace huisu::test {

/// The first puzzle of a text, which must be a good cryptarithm.
PuzzlePtr readSum(const QString& text, const Options& options = {});

TechniqueSet setOf(Strategy strategy);

/// The contest output for each solution that a count reaches.
std::multiset<std::string> allAnswers(const Puzzle& puzzle, TechniqueSet techniques);
/// The fast search's contest output without its line break, or "none".
std::string solved(const PuzzlePtr& puzzle);

/// A sum made from numbers that add up, and the output that gives those numbers back.
struct Planted {
    PuzzlePtr puzzle;
    QString answer;
};

Planted plantedContest(Random& random, int base);

struct Shape {
    int base = 10;
    int letters = 10; ///< The other digits are written as they are, or worm-eaten above 9.
    int left = 2;
    int right = 1;
    int places = 4;
    int worms = 0;
    int given = 0; ///< So many letters have their digits from the start.
};

/// With leading zeros allowed.
Planted plantedEquation(Random& random, const Shape& shape);

/// Of either form, solvable or not, and small enough for the naive solver.
PuzzlePtr smallSum(Random& random);

} // namespace huisu::test
