#pragma once

#include "core/puzzles/cryptarithm/text/rows.h"

namespace huisu::cryptarithm {

/// The first calculation in columns: words one under another, a rule, and the total.
[[nodiscard]] std::optional<Found> firstStackIn(Rows rows, const Spelling& rules);

} // namespace huisu::cryptarithm
