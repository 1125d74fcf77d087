#pragma once

#include "ui/board/puzzle_ui.h"

namespace huisu::sudoku {

PuzzleUi ui();

} // namespace huisu::sudoku
