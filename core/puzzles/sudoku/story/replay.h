#pragma once

#include "core/puzzles/sudoku/story/picture.h"

namespace huisu::sudoku {

/// With those that clash marked.
GridPicture givensPicture(const Grid& givens);
GridPicture answerPicture(const Grid& givens, const Grid& answer);
/// Fills the answer in ring by ring from the centre, adding up its score on the way.
std::vector<Scene> ringByRing(const Grid& givens, const Grid& answer);

} // namespace huisu::sudoku
