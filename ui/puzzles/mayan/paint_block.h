#pragma once

#include "core/puzzles/mayan/rules/board.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace huisu::mayan {

/// The rounding of a block, and of what outlines it, in a cell of Layout::kCell.
inline constexpr double kBlockRadius = 11;

QColor paintOf(Colour colour);

/// Draws a block as large as a square cell of any size. Its number and its emblem tell it apart without the
/// colour. `glow`, from 0 to 1, lights it up.
void drawBlock(QPainter& painter, const QRectF& cell, Colour colour, double glow = 0);

} // namespace huisu::mayan
