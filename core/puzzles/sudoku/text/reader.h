#pragma once

#include "core/contract/puzzle.h"

namespace huisu::sudoku {

/// Whether the text has about nine rows of about nine cells, or about 81 cells in a row.
bool looksLikeSudoku(const Text& text);

/// Every grid of the text, in time linear in its length.
std::vector<Entry> readGrids(const Text& text);

} // namespace huisu::sudoku
