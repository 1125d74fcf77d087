#pragma once

#include "core/sudoku/grid.h"

#include <QCoreApplication>

namespace huisu::sudoku {

/// The translation context of this puzzle's messages.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(huisu::sudoku::Words)
};

/// Two sentences in a row; the second may be empty.
QString joined(const QString& first, const QString& second);
/// "row 3, column 4"
QString cellName(int cell);
/// "the top left box"
QString boxName(int box);
/// Says that two cells hold the same digit, and where.
QString describeClash(const Grid& grid, Clash clash);

} // namespace huisu::sudoku
