#include "ui/sudoku/ui.h"

#include "core/sudoku/kind.h"
#include "ui/sudoku/editor.h"
#include "ui/sudoku/painter.h"
#include "ui/sudoku/play_board.h"

namespace huisu::sudoku {

PuzzleUi ui() {
    return {kind(), gridPainter(), [](QWidget* parent) -> Editor* { return new GridEditor(parent); },
            [](QWidget* parent) -> PlayBoard* { return new GridPlayBoard(parent); }};
}

} // namespace huisu::sudoku
