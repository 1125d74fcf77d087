// The sum as one equation, Σ weight × letter + constant = 0, in which a letter weighs the place values of
// all its places together. The heaviest open letter is chosen next, and gets only the digits that the
// lighter ones can offset.
//
// The lighter letters stay within their Extremes. Positive and negative weights each draw on all the free
// digits, which can only widen the range.
#pragma once

#include "core/puzzles/cryptarithm/search/columns.h"
#include "core/puzzles/cryptarithm/search/state.h"
#include "core/search/technique.h"

#include <cstdint>
#include <vector>

namespace huisu::cryptarithm {

inline constexpr Technique kWholeSum{5, "whole-sum", Technique::Role::Pruning, {Strategy::Fast}};

/// Chooses the next letter, and bounds its digits.
class WholeSum {
public:
    /// Only so many columns from the top are weighed, for every total to fit in 64 bits. The others count
    /// by the range of their carry.
    [[nodiscard]] static int columnsWeighed(const Sum& sum);

    WholeSum(const Sum& sum, const Columns& columns, const State& root);

    /// The equation at one state: weight × letter + known + rest = 0, where the rest lies in its bounds.
    struct Balance {
        int letter = -1; ///< The heaviest open one; -1 where none is open.
        std::int64_t weight = 0;
        std::int64_t known = 0;
        std::int64_t leastRest = 0;
        std::int64_t greatestRest = 0;
    };
    struct Weight {
        int letter = 0;
        std::int64_t value = 0;
    };

    [[nodiscard]] const std::vector<Weight>& weights() const { return weights_; }
    [[nodiscard]] Balance balanceOf(const State& state) const;
    /// Sets State::next. False when no solution is left.
    [[nodiscard]] bool guide(State& state) const;

private:
    std::vector<Weight> weights_; ///< The heaviest first.
    SmallSet allDigits_;
    std::int64_t leastRest_ = 0; ///< Of all that is no letter of a weighed column.
    std::int64_t greatestRest_ = 0;
};

} // namespace huisu::cryptarithm
