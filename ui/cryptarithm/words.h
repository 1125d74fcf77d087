#pragma once

#include <QCoreApplication>

namespace huisu::cryptarithm {

/// The translation context of this folder's messages.
struct BoardWords {
    Q_DECLARE_TR_FUNCTIONS(huisu::cryptarithm::BoardWords)
};

} // namespace huisu::cryptarithm
