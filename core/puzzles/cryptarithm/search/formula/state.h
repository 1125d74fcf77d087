#pragma once

#include "core/puzzles/cryptarithm/rules/numbers.h"
#include "core/puzzles/cryptarithm/search/formula/bounds.h"

#include <cstdint>
#include <tuple>
#include <vector>

namespace huisu::cryptarithm::formula {

/// The last digits of a number, as far as they are known without a gap.
struct Ending {
    int places = 0;
    std::int64_t value = 0; ///< Below base to the power of `places`, and never negative.

    bool operator==(const Ending&) const = default;
};

/// Why something is known, or why a state has no solution.
struct Cause {
    enum class Kind : std::uint8_t {
        None,
        TooManyLetters,
        LeadingZero, ///< A word starts with a written 0.
        Taken,       ///< Another letter has the digit that `slot` needs.
        Size,        ///< The law bounds the number.
        Value,       ///< The law gives the number, since the other two are known.
        LastDigits,  ///< The law gives the number's `ending`.
        LastPlace,   ///< Only some digits of `slot` suit the last digits of the law.
        FirstPlace,  ///< The number's bounds leave only some digits to `slot`.
    };

    Kind kind = Kind::None;
    int law = -1;
    int number = -1;
    int slot = -1;
    Ending ending;
};

/// What is known at a node. A state that failed stays as it was when the failure showed.
struct State {
    /// The digits still possible in each of Plan's slots. No letter has the one digit of another.
    std::vector<SmallSet> digits;
    // For each of Formula::numbers. Only one width of bounds is in use.
    std::vector<Ending> endings;
    std::vector<int> firstOpen; ///< The slot of its first open digit, or -1.
    std::tuple<std::vector<Bounds<std::int64_t>>, std::vector<Bounds<Wide>>> bounds;
    int next = -1; ///< The slot to guess.
    Cause failure;

    [[nodiscard]] bool hasFailed() const { return failure.kind != Cause::Kind::None; }
    [[nodiscard]] Bounds<Wide> boundsOf(int number) const {
        const auto& [narrow, wide] = bounds;
        return wide.empty() ? Bounds<Wide>{narrow[number].low, narrow[number].high} : wide[number];
    }
};

} // namespace huisu::cryptarithm::formula
