#pragma once

#include "core/puzzles/cryptarithm/rules/numbers.h"

#include <cstdint>

namespace huisu::cryptarithm {

/// The least and the greatest Σ weight × digit, with different digits of a set. It is greatest where the
/// heaviest weight has the largest digit, the next the next largest and so on, and least the other way round
/// (the rearrangement inequality).
class Extremes {
public:
    explicit Extremes(SmallSet digits) : forLeast_(digits), forGreatest_(digits) {}

    /// No weight is negative, or heavier than the one before it.
    void add(std::int64_t weight) {
        least_ += weight * forLeast_.lowest();
        greatest_ += weight * forGreatest_.highest();
        // With fewer digits than weights there is no solution, and any bound holds.
        if (forLeast_.isSingle())
            return;
        ++forLeast_;
        forGreatest_ -= SmallSet::of(forGreatest_.highest());
    }

    [[nodiscard]] std::int64_t least() const { return least_; }
    [[nodiscard]] std::int64_t greatest() const { return greatest_; }

private:
    SmallSet forLeast_;
    SmallSet forGreatest_;
    std::int64_t least_ = 0;
    std::int64_t greatest_ = 0;
};

} // namespace huisu::cryptarithm
