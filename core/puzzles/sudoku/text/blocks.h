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
struct Block {
    QString title;
    std::vector<Row> rows;
};

/// Hands the blocks of a text to `take` in order, for as long as it returns true.
///
/// Rows make a grid only where blank lines and titles agree with that. So a grid with a row too few never
/// borrows one from the next, and the grids after it are read as they stand.
void forEachBlock(const Text& text, const std::function<bool(const Block&)>& take);

} // namespace huisu::sudoku
