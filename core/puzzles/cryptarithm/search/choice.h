#pragma once

#include "core/puzzles/cryptarithm/search/state.h"
#include "core/search/step.h"

namespace huisu::cryptarithm {

/// A choice of the search. Its code holds the kind in bits 30 and 31, the index in bits 14 to 29, and the
/// value, which is negative for some carries, in bits 0 to 13.
struct Assignment {
    Unknown unknown;
    int value = 0;

    static constexpr int kValueBits = 14;
    static constexpr int kIndexBits = 16;
    static constexpr int kValueBias = 1 << (kValueBits - 1);
    static_assert(kMaxWords * kMaxPlaces <= 1 << kIndexBits && kMaxWords < kValueBias);

    [[nodiscard]] static Assignment of(Choice choice) {
        const auto bits = static_cast<std::uint32_t>(choice);
        return {{static_cast<Unknown::Kind>(bits >> (kValueBits + kIndexBits)),
                 static_cast<int>(bits >> kValueBits & ((1U << kIndexBits) - 1))},
                static_cast<int>(bits & ((1U << kValueBits) - 1)) - kValueBias};
    }

    [[nodiscard]] Choice code() const {
        return Choice{static_cast<std::uint32_t>(unknown.kind) << (kValueBits + kIndexBits) |
                      static_cast<std::uint32_t>(unknown.index << kValueBits | (value + kValueBias))};
    }
};

} // namespace huisu::cryptarithm
