#pragma once

#include "core/mayan/rules.h"

#include <QCoreApplication>

namespace huisu::mayan {

/// The translation context of this folder's messages.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(huisu::mayan::Words)
};

/// "(2, 1)".
inline QString placeText(int x, int y) {
    return QStringLiteral("(%1, %2)").arg(x).arg(y);
}

/// "2 1 1", as the contest writes a move.
inline QString moveText(Move move) {
    return QStringLiteral("%1 %2 %3").arg(move.x).arg(move.y).arg(static_cast<int>(move.direction));
}

/// "5x7", as --size takes it.
inline QString sizeText(Size size) {
    return QStringLiteral("%1x%2").arg(size.width).arg(size.height);
}

} // namespace huisu::mayan
