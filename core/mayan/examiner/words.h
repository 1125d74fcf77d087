#pragma once

#include <QCoreApplication>

namespace huisu::mayan {

/// The translation context of this folder's messages.
struct ExamWords {
    Q_DECLARE_TR_FUNCTIONS(huisu::mayan::ExamWords)
};

} // namespace huisu::mayan
