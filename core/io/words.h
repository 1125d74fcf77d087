#pragma once

#include <QCoreApplication>

namespace huisu {

/// The translation context of this folder's messages.
struct IoWords {
    Q_DECLARE_TR_FUNCTIONS(huisu::IoWords)
};

} // namespace huisu
