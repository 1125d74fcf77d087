#pragma once

#include "core/cryptarithm/sum.h"
#include "core/puzzle/puzzle.h"

namespace huisu::cryptarithm {

/// The sum may be a draft.
[[nodiscard]] PuzzlePtr makePuzzle(Sum sum);
/// The puzzle must be a cryptarithm.
[[nodiscard]] const Sum& sumIn(const Puzzle& puzzle);

} // namespace huisu::cryptarithm
