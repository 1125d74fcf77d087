#pragma once

#include "core/io/text.h"
#include "core/puzzles/sudoku/text/line_scan.h"

#include <functional>

namespace huisu::sudoku {

struct Row {
    int line = 0;
    LineScan scan;
};

/// The lines that seem meant as one grid, whether or not they make one: its rows, or all of it in one.
using Block = std::vector<Row>;

/// Hands the blocks of a text to `take` in order.
///
/// Rows make a grid only where blank lines and titles agree with that. So a grid with a row too few never
/// borrows one from the next, and the grids after it are read as they stand.
void forEachBlock(const Text& text, const std::function<void(const Block&)>& take);

} // namespace huisu::sudoku
