#pragma once

#include "core/contract/reading.h"
#include "core/io/text.h"

namespace huisu::sudoku {

/// Every grid of the text, in time linear in its length.
std::vector<Entry> readGrids(const Text& text);

} // namespace huisu::sudoku
