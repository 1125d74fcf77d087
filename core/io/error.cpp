#include "core/io/error.h"

#include "core/io/words.h"

namespace huisu {

QString Diagnostic::forTerminal(const QString& source) const {
    if (line == 0)
        return source + ": " + message;
    return QString("%1:%2:%3: %4")
        .arg(source, QString::number(line), QString::number(qMax(column, 1)), message);
}

QString Diagnostic::forWindow() const {
    if (line == 0)
        return message;
    return IoWords::tr("Line %1, column %2: %3").arg(line).arg(qMax(column, 1)).arg(message);
}

} // namespace huisu
