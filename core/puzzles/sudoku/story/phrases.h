#pragma once

#include "core/contract/phrases.h"
#include "core/puzzles/sudoku/rules/grid.h"

#include <QString>

namespace huisu::sudoku {

/// "row 3, column 4"
QString cellName(int cell);
/// "the top left box"
QString boxName(int box);
/// "row 3", "column 4" or a box's name, for a Unit of reasoner.h.
QString unitName(int unit);
QStringList digitNames(Digits digits);
/// Says that two cells hold the same digit, and where.
QString describeClash(const Grid& grid, Clash clash);

} // namespace huisu::sudoku
