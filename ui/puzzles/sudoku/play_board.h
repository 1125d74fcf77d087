#pragma once

#include "core/puzzles/sudoku/story/game.h"
#include "ui/board/puzzle_ui.h"
#include "ui/puzzles/sudoku/grid_input.h"

#include <QPointer>
#include <QPushButton>

namespace huisu::sudoku {

/// Takes digits and pencil marks.
class GridPlayBoard final : public GridInput<PlayBoard> {
public:
    using GridInput::GridInput;

    void setGame(const GamePtr& game) override;
    void followHint(const Picture& hint) override;
    QWidget* createTools(QWidget* parent) override;

protected:
    void type(int digit, bool shifted) override;
    void erase() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void propose(const GamePtr& next);

    std::shared_ptr<const SudokuGame> game_;
    QPointer<QPushButton> pencil_;
};

} // namespace huisu::sudoku
