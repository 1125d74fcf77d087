// A column whose two carries are known is an exact equation in its open letters. Every solution satisfies all
// such equations, and so any sum of whole multiples of them. The multiples are chosen to make letters cancel
// (Gauss-Jordan elimination, in integers), and no solution is left if an equation comes out that
//
//   - makes two letters equal,
//   - has a total that the common factor of its weights does not divide, or
//   - has a total that its letters cannot reach with different digits of those that they have left.
//
// An equation that holds only with each of its letters at an end of its range gives their digits, and these
// join the equations.
//
// In a large base this finds at once what a search would find again for every digit of every other letter.
#pragma once

#include "core/puzzles/cryptarithm/search/columns.h"
#include "core/puzzles/cryptarithm/search/state.h"
#include "core/search/technique.h"

#include <array>
#include <cstdint>
#include <optional>

namespace huisu::cryptarithm {

inline constexpr Technique kCombineColumns{7, "combine-columns", Technique::Role::Pruning, {Strategy::Fast}};

/// Σ weight × letter = total, over open letters.
struct Combination {
    std::array<int, kMaxLetters> weights{};
    SmallSet letters; ///< Those whose weight is not 0.
    int total = 0;
    SmallSet columns;    ///< Those that went into it.
    SmallSet cornered{}; ///< The letters whose digits went into it, each at an end of its range.

    /// The greatest that divides all weights; 0 where there is no letter.
    [[nodiscard]] int commonFactor() const;
    /// Bounds on what the left side can make with different digits.
    [[nodiscard]] Range reach(const State& state) const;
};

/// A combination of columns that no digits satisfy.
struct Clash {
    enum class Kind : std::uint8_t { EqualLetters, Indivisible, OutOfReach };

    Kind kind = Kind::OutOfReach;
    Combination equation; ///< Its first weight is positive.
};

[[nodiscard]] std::optional<Clash> findClash(const Columns& columns, const State& state);

} // namespace huisu::cryptarithm
