#pragma once

#include "core/search/step.h"
#include "core/sudoku/picture.h"

class QJsonArray;

namespace huisu::sudoku {

Grid gridOf(const Solution& solution);

/// Nine lines of nine numbers, 0 for a blank.
QString contestText(const Grid& grid);
/// With frames around the boxes, and a dot for a blank.
QString drawnText(const Grid& grid);
/// Nine lists of nine numbers.
QJsonArray jsonRows(const Grid& grid);

GridPicture answerPicture(const Grid& givens, const Grid& answer);
/// Fills the answer in ring by ring from the centre, adding up its score on the way.
std::vector<Scene> ringByRing(const Grid& givens, const Grid& answer);

} // namespace huisu::sudoku
