#pragma once

#include "core/puzzles/sudoku/rules/grid.h"

#include <QString>

namespace huisu::sudoku {

/// Two sentences in a row; the second may be empty.
QString joined(const QString& first, const QString& second);
/// "row 3, column 4"
QString cellName(int cell);
/// "the top left box"
QString boxName(int box);
/// Says that two cells hold the same digit, and where.
QString describeClash(const Grid& grid, Clash clash);

} // namespace huisu::sudoku
