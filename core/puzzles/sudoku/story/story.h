#pragma once

#include "core/contract/narrator.h"
#include "core/contract/puzzle.h"
#include "core/puzzles/sudoku/search/model.h"
#include "core/puzzles/sudoku/story/picture.h"
#include "core/puzzles/sudoku/story/reasoner.h"

namespace huisu::sudoku {

Narrator<Model> narrator();

/// Says an insight, and marks its evidence on a picture of the grid before it.
Scene explain(const Insight& insight, int best, GridPicture picture);
/// Marks why a blank can take no other digits than its candidates, and gives the same in words.
QStringList showBlockers(const Pencilling& grid, int cell, GridPicture& picture);

/// In the order of their ids.
std::vector<DescribedTechnique> describeTechniques();
std::vector<CodeLine> describeSearch();

} // namespace huisu::sudoku
