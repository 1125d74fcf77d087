#include "ui/puzzles/sudoku/editor.h"

#include "core/language/tr.h"
#include "core/puzzles/sudoku/sudoku.h"
#include "ui/puzzles/sudoku/keypad.h"
#include "ui/widgets/controls.h"

namespace huisu::sudoku {

void GridEditor::setPuzzle(const PuzzlePtr& puzzle) {
    givens_ = givensOf(*puzzle);
    animator().show(puzzle->scene());
}

QWidget* GridEditor::createTools(QWidget* parent) {
    auto* keypad = new Keypad(parent);
    connect(keypad, &Keypad::digitPressed, this, &GridEditor::put);
    connect(keypad, &Keypad::erasePressed, this, &GridEditor::erase);
    keepTranslated(keypad, [keypad] {
        keypad->setHelp(Tr::tr("Type the grid straight through, with 0 for a blank, or paste it. Delete "
                               "or a right-click empties a cell."));
    });
    return keypad;
}

void GridEditor::type(int digit, bool /*shifted*/) {
    put(digit);
    moveTo(currentCell() + 1);
}

void GridEditor::erase() {
    put(0);
}

void GridEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Backspace && givens_[currentCell()] == 0 && currentCell() > 0)
        moveTo(currentCell() - 1);
    GridInput::keyPressEvent(event);
}

void GridEditor::put(int digit) {
    Grid next = givens_;
    next[currentCell()] = static_cast<std::uint8_t>(digit);
    if (next != givens_)
        emit edited(makePuzzle(next), false);
}

} // namespace huisu::sudoku
