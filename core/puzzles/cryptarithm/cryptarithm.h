#pragma once

#include "core/contract/puzzle.h"
#include "core/puzzles/cryptarithm/rules/sum.h"

namespace huisu::cryptarithm {

[[nodiscard]] const Kind& kind();

/// The sum may be a draft.
[[nodiscard]] PuzzlePtr makePuzzle(Sum sum);
/// The puzzle must be a cryptarithm.
[[nodiscard]] const Sum& sumIn(const Puzzle& puzzle);

} // namespace huisu::cryptarithm
