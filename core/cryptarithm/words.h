#pragma once

#include <QCoreApplication>

namespace huisu::cryptarithm {

/// The translation context of this folder's messages.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(huisu::cryptarithm::Words)
};

} // namespace huisu::cryptarithm
