#pragma once

#include "ui/board/puzzle_ui.h"
#include "ui/puzzles/sudoku/grid_input.h"

namespace huisu::sudoku {

/// Takes givens as a text field takes characters: the cursor moves on, and Backspace goes back.
class GridEditor final : public GridInput<Editor> {
public:
    using GridInput::GridInput;

    void setPuzzle(const PuzzlePtr& puzzle) override;
    QWidget* createTools(QWidget* parent) override;

protected:
    void type(int digit, bool shifted) override;
    void erase() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void put(int digit);

    Grid givens_{};
};

} // namespace huisu::sudoku
