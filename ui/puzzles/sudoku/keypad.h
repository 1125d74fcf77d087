#pragma once

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace huisu::sudoku {

/// The tools beside a grid: the nine digits and an eraser, any further buttons, and a line of help.
class Keypad : public QWidget {
    Q_OBJECT

public:
    explicit Keypad(QWidget* parent);

    void addButton(QWidget* button);
    void setHelp(const QString& text);

signals:
    void digitPressed(int digit);
    void erasePressed();

private:
    QVBoxLayout* buttons_;
    QLabel* help_;
};

} // namespace huisu::sudoku
