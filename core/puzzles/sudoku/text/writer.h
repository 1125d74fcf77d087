#pragma once

#include "core/puzzles/sudoku/rules/grid.h"
#include "core/search/step.h"

#include <QString>

namespace huisu::sudoku {

Grid gridOf(const Solution& solution);

/// Nine lines of nine numbers, 0 for a blank.
QString contestText(const Grid& grid);
/// With frames around the boxes, and a dot for a blank.
QString drawnText(const Grid& grid);

} // namespace huisu::sudoku
