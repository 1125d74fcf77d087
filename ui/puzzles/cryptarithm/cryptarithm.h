#pragma once

#include "ui/board/puzzle_ui.h"
#include "ui/puzzles/cryptarithm/layout.h"

namespace huisu::cryptarithm {

PuzzleUi ui();

const Painter& sumPainter();

/// Where a place comes in Painter::cells(): word by word from the left, before the cards of the letters.
/// An empty word that is shown has one cell.
[[nodiscard]] int cellIndex(const Sum& sum, const Layout& layout, Spot spot);

} // namespace huisu::cryptarithm
