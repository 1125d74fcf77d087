#pragma once

#include <QCoreApplication>

namespace huisu {

/// The translation context of this folder's messages.
struct PuzzleWords {
    Q_DECLARE_TR_FUNCTIONS(huisu::PuzzleWords)
};

} // namespace huisu
