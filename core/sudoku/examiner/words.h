#pragma once

#include <QCoreApplication>

namespace huisu::sudoku {

/// The translation context of this folder's messages.
struct ExamWords {
    Q_DECLARE_TR_FUNCTIONS(huisu::sudoku::ExamWords)
};

} // namespace huisu::sudoku
