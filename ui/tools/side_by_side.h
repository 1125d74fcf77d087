#pragma once

#include "core/judge/program.h"

#include <QWidget>

class QPlainTextEdit;

namespace huisu {

class ReplayView;

/// The right answer and a program's side by side, as text and on the board.
class SideBySide : public QWidget {
    Q_OBJECT

public:
    explicit SideBySide(QWidget* parent);

    void compare(const judge::Attempt& attempt);

private:
    QPlainTextEdit* rightText_;
    QPlainTextEdit* programText_;
    ReplayView* right_;
    ReplayView* program_;
};

} // namespace huisu
