#pragma once

#include <QStringList>

namespace huisu {

// Small parts of speech, in the current language.

/// Two sentences in a row; either may be empty.
QString joined(const QString& first, const QString& second);
/// "1, 2 and 3"
QString allOf(const QStringList& items);
/// "1, 2 or 3"
QString anyOf(const QStringList& items);
/// "1,204"
QString fullCount(quint64 count);

} // namespace huisu
