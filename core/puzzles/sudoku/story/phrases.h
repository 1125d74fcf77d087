#pragma once

#include "core/contract/phrases.h"
#include "core/contract/puzzle.h"
#include "core/puzzles/sudoku/search/choice.h"

#include <QString>

namespace huisu::sudoku {

/// "row 3, column 4"
QString cellName(int cell);
/// "the top left box"
QString boxName(int box);
/// "row 3", "column 4" or a box's name.
QString unitName(Unit unit);
/// "the top left 2×2 corner", by its corner cell.
QString blockName(int corner);
QStringList digitNames(Digits digits);
/// Says that two cells hold the same digit, and where.
QString describeClash(const Grid& grid, Clash clash);

/// "r3c4=5", or "9∈↖" for a 9 in the top left block.
QString labelOf(Move move);
ChoiceWords wordsOf(Move move);

} // namespace huisu::sudoku
