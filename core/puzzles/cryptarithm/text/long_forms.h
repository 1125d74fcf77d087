#pragma once

#include "core/puzzles/cryptarithm/text/tier.h"

namespace huisu::cryptarithm {

/// The rows are two factors, a rule, the partial products, a rule and the product.
[[nodiscard]] Found longMultiplicationOf(Rows rows, Spelling rules);

/// The long division, faulty or whole, whose quotient is the first row.
[[nodiscard]] std::optional<Found> longDivisionAt(Rows rows, Spelling rules);

} // namespace huisu::cryptarithm
