#pragma once

#include <QCoreApplication>

namespace huisu {

/// The translation context of what exports say.
struct ExportWords {
    Q_DECLARE_TR_FUNCTIONS(huisu::ExportWords)
};

} // namespace huisu
