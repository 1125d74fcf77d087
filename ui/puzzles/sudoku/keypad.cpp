#include "ui/puzzles/sudoku/keypad.h"

#include "core/puzzles/sudoku/rules/grid.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace huisu::sudoku {

Keypad::Keypad(QWidget* parent) : QWidget(parent), buttons_(new QVBoxLayout), help_(new QLabel(this)) {
    constexpr int kKeySize = 40;
    auto* digits = new QGridLayout;
    for (int digit = 1; digit <= kSide; ++digit) {
        auto* key = new QPushButton(QString::number(digit), this);
        key->setMinimumSize(kKeySize, kKeySize);
        scaleFont(key, 1.5);
        // The board takes digits from the keyboard itself, and keeps its cursor while these are clicked.
        key->setFocusPolicy(Qt::NoFocus);
        connect(key, &QPushButton::clicked, this, [this, digit] { emit digitPressed(digit); });
        digits->addWidget(key, (digit - 1) / 3, (digit - 1) % 3);
    }
    auto* eraser = new QPushButton(this);
    keepTranslated(eraser, [eraser] { eraser->setText(tr("Erase")); });
    connect(eraser, &QPushButton::clicked, this, &Keypad::erasePressed);
    addButton(eraser);
    help_->setWordWrap(true);
    help_->setForegroundRole(QPalette::PlaceholderText);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(digits);
    column->addLayout(buttons_);
    column->addWidget(help_);
    column->addStretch();
}

void Keypad::addButton(QWidget* button) {
    button->setFocusPolicy(Qt::TabFocus);
    buttons_->addWidget(button);
}

void Keypad::setHelp(const QString& text) {
    help_->setText(text);
}

} // namespace huisu::sudoku

#include "moc_keypad.cpp"
