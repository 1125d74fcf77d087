#include "ui/puzzles/sudoku/play_board.h"

#include "core/language/tr.h"
#include "ui/puzzles/sudoku/keypad.h"
#include "ui/widgets/controls.h"

namespace huisu::sudoku {

void GridPlayBoard::setGame(const GamePtr& game) {
    game_ = std::dynamic_pointer_cast<const SudokuGame>(game);
}

void GridPlayBoard::followHint(const Picture& hint) {
    if (const CellSet& chosen = dynamic_cast<const GridPicture&>(hint).chosen; chosen.count() == 1)
        moveTo(firstCellOf(chosen));
}

QWidget* GridPlayBoard::createTools(QWidget* parent) {
    auto* keypad = new Keypad(parent);
    pencil_ = new QPushButton(keypad);
    pencil_->setCheckable(true);
    auto* markAll = new QPushButton(keypad);
    keypad->addButton(pencil_);
    keypad->addButton(markAll);
    connect(keypad, &Keypad::digitPressed, this, [this](int digit) { type(digit, false); });
    connect(keypad, &Keypad::erasePressed, this, &GridPlayBoard::erase);
    connect(markAll, &QPushButton::clicked, this,
            [this] { propose(game_ ? game_->markCandidates() : nullptr); });
    keepTranslated(keypad, [keypad, markAll, pencil = pencil_] {
        pencil->setText(Tr::tr("Pencil"));
        markAll->setText(Tr::tr("Mark candidates"));
        keypad->setHelp(Tr::tr("Choose a cell and type a digit. Hold Shift for a pencil mark, or press "
                               "Insert to switch the pencil."));
    });
    return keypad;
}

void GridPlayBoard::type(int digit, bool shifted) {
    if (!game_)
        return;
    const bool pencilled = digit != 0 && (shifted || (pencil_ && pencil_->isChecked()));
    propose(pencilled ? game_->toggleMark(currentCell(), digit) : game_->write(currentCell(), digit));
}

void GridPlayBoard::erase() {
    type(0, false);
}

void GridPlayBoard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Insert && pencil_)
        pencil_->toggle();
    else
        GridInput::keyPressEvent(event);
}

void GridPlayBoard::propose(const GamePtr& next) {
    if (next)
        emit moved(next);
}

} // namespace huisu::sudoku
