// The bound on the spread of the digits, and the order of choices that makes it bite early.
//
// Different digits cannot all be far from the middle digit: the sum of their squared distances from it is at
// most that of the outermost digits, and exactly that where every digit is used. A carry is at most half its
// range from the middle of that range. So every solution lies in a ball, and on the planes that the columns
// describe. Once some unknowns have values, least squares gives the point of the planes nearest to the
// centre, with the other unknowns free to be any real numbers. If even that point is outside the ball, no
// solution is left. This weighs all columns at once, and so cuts on the carries alone, before any letter has
// a digit.
//
// With the unknowns in a fixed order, the least squared distance is a sum with one term for each of them,
//
//     (value - estimate)² / variance,
//
// where the estimate is linear in the values before it (a Cholesky factorisation, as in sphere decoding).
// The order puts next the unknown of least variance, which is the one that has the fewest values inside the
// ball; among loose ones, it prefers one that binds the others.
//
// The sum is a bound whichever unknown comes next. So where a letter leaves others so little variance that
// only the digit nearest to the estimate is inside the ball, these followers are worked out for each of its
// digits in advance. A digit is not tried if a follower would get no digit that it can have, or one that
// another has.
//
// Rounding cannot cut a solution. A column is not imposed but charged for, by its squared error, which is 0
// for a solution. That holds the condition number under 10^9 whether or not the equations are singular or
// contradictory, so errors in double precision stay far below the 0.1% by which the ball is enlarged.
#pragma once

#include "core/puzzles/cryptarithm/search/columns.h"
#include "core/puzzles/cryptarithm/search/least_squares.h"
#include "core/puzzles/cryptarithm/search/state.h"
#include "core/search/technique.h"

#include <vector>

namespace huisu::cryptarithm {

inline constexpr Technique kSpread{6, "spread", Technique::Role::Pruning, {Strategy::Fast}};

/// Chooses the next letter or carry, and bounds its values.
class Spread {
public:
    /// With more words the carries are so large that the charge for an error no longer tells neighbours
    /// apart.
    static constexpr int kMostWords = 200;
    /// Its unknowns are the letters and carries that are open at the root of the search.
    Spread(const Columns& columns, const State& root);

    /// Counts the unknowns that have become known, and sets State::next to the first open one, with the
    /// values that stay inside the ball. Needs an open letter. False when no solution is left.
    [[nodiscard]] bool guide(State& state) const;

    /// How many letters are still to be guessed, rather than worked out, after the guide has seen a state.
    [[nodiscard]] int guessesLeft(const State& state) const {
        return pins_[state.spread.counted].guessesLeft;
    }

private:
    /// A letter that has at most one digit inside the ball, once the pins up to its leader have values.
    struct Follower {
        int letter = 0;
        LeastSquares::Estimate estimate;
    };

    struct Pin {
        Unknown unknown;
        double variance = 0;
        double offset = 0; ///< The estimate is this plus the earlier values times their slopes.
        int guessesLeft = 0;
        std::vector<Follower> followers{};
    };

    /// Of the first unknown not counted yet.
    [[nodiscard]] double estimate(const State& state) const;

    /// The digits to try for the next letter that leave one of its followers no digit of its own.
    [[nodiscard]] SmallSet hopelessDigits(const State& state) const;

    std::vector<Pin> pins_;
    std::vector<double> slopes_; ///< A triangle: pin k has k slopes, from k(k-1)/2 on.
    double limit_ = 0;
};

} // namespace huisu::cryptarithm
