#include "core/io/error.h"

#include "core/language/tr.h"

#include <QRegularExpression>

namespace huisu {

QString Diagnostic::forTerminal(const QString& source) const {
    if (line == 0)
        return source + ": " + message;
    return QString("%1:%2:%3: %4")
        .arg(source, QString::number(line), QString::number(qMax(column, 1)), message);
}

QString Diagnostic::forWindow() const {
    static const QRegularExpression optionHint(R"( ?[(（]--\w[^()（）]*[)）])");
    const QString cause = QString(message).remove(optionHint);
    return line == 0 ? cause : Tr::tr("Line %1, column %2: %3").arg(line).arg(qMax(column, 1)).arg(cause);
}

Diagnostic outOfMemory() {
    return {Tr::tr("there is not enough memory")};
}

QString shortened(const QString& text, qsizetype longest) {
    if (text.size() <= longest)
        return text;
    return text.left(text[longest].isLowSurrogate() ? longest - 1 : longest) + u'…';
}

} // namespace huisu
