#pragma once

#include "core/sudoku/picture.h"
#include "ui/board/painter.h"

namespace huisu::sudoku {

const Painter& gridPainter();

/// The two halves of a picture.
void paintGrid(QPainter& painter, const GridPicture& picture, double time, const Theme& theme);
void paintScoreboard(QPainter& painter, const GridPicture& picture, double time, const Theme& theme);

} // namespace huisu::sudoku
