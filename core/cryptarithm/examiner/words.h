#pragma once

#include <QCoreApplication>

namespace huisu::cryptarithm {

/// The translation context of this folder's messages.
struct ExamWords {
    Q_DECLARE_TR_FUNCTIONS(huisu::cryptarithm::ExamWords)
};

} // namespace huisu::cryptarithm
