#include "ui/puzzles/sudoku/sudoku.h"

#include "core/puzzles/sudoku/sudoku.h"
#include "ui/puzzles/sudoku/editor.h"
#include "ui/puzzles/sudoku/play_board.h"

namespace huisu::sudoku {

PuzzleUi ui() {
    return {kind(), gridPainter(), [](QWidget* parent) -> Editor* { return new GridEditor(parent); },
            [](QWidget* parent) -> PlayBoard* { return new GridPlayBoard(parent); }};
}

} // namespace huisu::sudoku
