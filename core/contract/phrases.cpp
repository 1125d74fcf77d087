#include "core/contract/phrases.h"

#include "core/language/tr.h"

#include <QLocale>

namespace huisu {

namespace {

QString listOf(const QStringList& items, const QString& lastPair) {
    if (items.size() < 2)
        return items.value(0);
    //: Between the items of a list.
    return lastPair.arg(items.first(items.size() - 1).join(Tr::tr(", ")), items.back());
}

} // namespace

QString joined(const QString& first, const QString& second) {
    //: Two sentences in a row.
    return first.isEmpty() || second.isEmpty() ? first + second : Tr::tr("%1 %2").arg(first, second);
}

QString allOf(const QStringList& items) {
    return listOf(items, Tr::tr("%1 and %2"));
}

QString anyOf(const QStringList& items) {
    return listOf(items, Tr::tr("%1 or %2"));
}

QString fullCount(quint64 count) {
    return QLocale(QLocale::English).toString(count);
}

} // namespace huisu
