#pragma once

#include "core/puzzles/sudoku/story/picture.h"
#include "ui/board/puzzle_ui.h"

namespace huisu::sudoku {

PuzzleUi ui();

const Painter& gridPainter();

/// The two halves of a picture.
void paintGrid(QPainter& painter, const GridPicture& picture, double time, const Theme& theme);
void paintScoreboard(QPainter& painter, const GridPicture& picture, double time, const Theme& theme);

} // namespace huisu::sudoku
