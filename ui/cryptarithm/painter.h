#pragma once

#include "ui/board/painter.h"
#include "ui/cryptarithm/layout.h"

namespace huisu::cryptarithm {

const Painter& sumPainter();

/// Where a place comes in Painter::cells(): word by word from the left, before the cards of the letters.
/// An empty word has one cell.
[[nodiscard]] int cellIndex(const Sum& sum, Spot spot);

} // namespace huisu::cryptarithm
