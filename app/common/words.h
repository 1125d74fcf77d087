#pragma once

#include <QCoreApplication>

namespace huisu {

/// The translation context of the command lines.
struct AppWords {
    Q_DECLARE_TR_FUNCTIONS(huisu::AppWords)
};

} // namespace huisu
