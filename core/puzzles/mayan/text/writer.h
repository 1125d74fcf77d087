#pragma once

#include "core/puzzles/mayan/rules/level.h"

#include <QString>

namespace huisu::mayan {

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

/// The contest's input and output, each ending with a line break.
QString levelText(const Level& level);
QString answerText(const std::vector<Move>& moves);
/// The rows that hold blocks, with axes, and the block to be dragged in brackets.
QString drawnInText(const Level& level, Move move);

} // namespace huisu::mayan
