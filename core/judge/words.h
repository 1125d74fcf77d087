#pragma once

#include <QCoreApplication>

namespace huisu::judge {

/// The translation context of this folder's messages.
struct JudgeWords {
    Q_DECLARE_TR_FUNCTIONS(huisu::judge::JudgeWords)
};

} // namespace huisu::judge
