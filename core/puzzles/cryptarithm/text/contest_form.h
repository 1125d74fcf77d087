#pragma once

#include "core/puzzles/cryptarithm/text/rows.h"

namespace huisu::cryptarithm {

/// The contest's N and three words, faulty or whole, if they start in the first row. A line may hold several.
[[nodiscard]] std::vector<Found> contestsAt(Rows rows);

/// Three words with neither a number nor signs are refused: as titles, they would lose a puzzle.
[[nodiscard]] std::vector<Found> bareWordsAt(Rows rows, const Spelling& rules);

} // namespace huisu::cryptarithm
