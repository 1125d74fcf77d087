#pragma once

#include <QCoreApplication>

namespace huisu::sudoku {

/// The translation context of this puzzle's messages.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(huisu::sudoku::Words)
};

} // namespace huisu::sudoku
