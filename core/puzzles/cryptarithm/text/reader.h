#pragma once

#include "core/contract/puzzle.h"

namespace huisu::cryptarithm {

/// All sums of a text: the contest's, equations, and sums in columns.
[[nodiscard]] Result<std::vector<Entry>> readSums(const Text& text, const Options& options);

} // namespace huisu::cryptarithm
