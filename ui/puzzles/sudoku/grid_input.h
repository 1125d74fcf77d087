#pragma once

#include "ui/board/puzzle_ui.h"
#include "ui/puzzles/sudoku/look.h"
#include "ui/puzzles/sudoku/sudoku.h"
#include "ui/widgets/drawing.h"

#include <QKeyEvent>

namespace huisu::sudoku {

/// A cursor on the grid, moved by mouse and keys, for the editor and the play board alike.
template <class Board>
class GridInput : public Board {
public:
    explicit GridInput(QWidget* parent) : Board(parent) {
        this->setPainter(gridPainter());
        moveTo(0);
    }

protected:
    /// A digit for the cell under the cursor; 0 is a blank.
    virtual void type(int digit, bool shifted) = 0;
    /// Empties the cell under the cursor.
    virtual void erase() = 0;

    void moveTo(int cell) {
        this->setCurrentCell((cell + kCells) % kCells);
        this->update();
    }

    void mousePressEvent(QMouseEvent* event) override {
        const std::optional<int> cell = cellUnder(this->toPicture(event->position()));
        if (!cell)
            return;
        moveTo(*cell);
        if (event->button() == Qt::RightButton)
            erase();
    }

    void keyPressEvent(QKeyEvent* event) override {
        const std::optional<int> digit = digitOf(*event);
        const std::optional<int> destination = destinationOf(event->key());
        if (isCommandKey(*event))
            Board::keyPressEvent(event);
        else if (digit)
            type(*digit,
                 event->modifiers().testFlag(Qt::ShiftModifier) && event->key() != Qt::Key_0 + *digit);
        else if (destination)
            moveTo(*destination);
        else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
            erase();
        else
            event->ignore();
    }

    void paintOverlay(QPainter& painter, const Theme& theme) override {
        const QColor colour = this->hasFocus() ? theme.accent : faded(theme.muted, 0.7);
        drawRounded(painter, cellBox(this->currentCell()), 6, faded(colour, 0.08), QPen(colour, 3.5));
    }

private:
    static std::optional<int> digitOf(const QKeyEvent& event) {
        if (event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9)
            return event.key() - Qt::Key_0;
        if (event.key() == Qt::Key_Period)
            return 0;
        // What the digit keys give with Shift, on US and Chinese keyboards.
        const qsizetype shifted = QStringView(u"!@#$%^&*(").indexOf(event.text());
        return event.text().size() == 1 && shifted >= 0 ? std::optional(static_cast<int>(shifted) + 1)
                                                        : std::nullopt;
    }

    /// The arrows wrap around the edges.
    [[nodiscard]] std::optional<int> destinationOf(int key) const {
        const int row = rowOf(this->currentCell());
        const int column = columnOf(this->currentCell());
        switch (key) {
        case Qt::Key_Left: return cellAt(row, column - 1);
        case Qt::Key_Right: return cellAt(row, column + 1);
        case Qt::Key_Up: return cellAt(row - 1, column);
        case Qt::Key_Down: return cellAt(row + 1, column);
        case Qt::Key_Home: return cellAt(row, 0);
        case Qt::Key_End: return cellAt(row, kSide - 1);
        default: return std::nullopt;
        }
    }
};

} // namespace huisu::sudoku
