#pragma once

#include <QCoreApplication>

namespace huisu {

/// The translation context of this folder's commands.
struct JudgeAppWords {
    Q_DECLARE_TR_FUNCTIONS(huisu::JudgeAppWords)
};

} // namespace huisu
