#pragma once

#include "core/cryptarithm/columns.h"
#include "core/cryptarithm/state.h"

#include <cstdint>
#include <vector>

namespace huisu::cryptarithm {

/// The sum as one equation, Σ weight × letter + constant = 0, in which a letter weighs the place values of
/// all its places together. The heaviest open letter is chosen next, and gets only the digits that the
/// lighter ones can offset.
///
/// The lighter letters add most when the heaviest of them has the largest free digit, the next the next
/// largest and so on, and least the other way round (the rearrangement inequality). Positive and negative
/// weights each draw on all the free digits, which can only widen the range.
class WholeSum {
public:
    /// Whether every total fits in 64 bits.
    [[nodiscard]] static bool suits(const Sum& sum);

    explicit WholeSum(const Columns& columns);

    /// Sets State::next. False when no solution is left.
    [[nodiscard]] bool guide(State& state) const;

private:
    struct Weight {
        int letter = 0;
        std::int64_t value = 0;
    };

    std::vector<Weight> weights_; ///< The heaviest first.
    SmallSet allDigits_;
    std::int64_t leastRest_ = 0; ///< Of the written digits and the worm-eaten places.
    std::int64_t greatestRest_ = 0;
};

} // namespace huisu::cryptarithm
