#pragma once

#include "core/puzzles/mayan/story/picture.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/theme.h"

#include <QRectF>

class QPainter;

// What is drawn over the blocks to point something out.
namespace huisu::mayan {

QColor colourOf(Tone tone, const Theme& theme);

/// A line around one cell, or around a stretch of cells.
void drawRing(QPainter& painter, const QRectF& cells, const QColor& colour, double width = 3.5);
/// A disc with a tick, a cross or an exclamation mark.
void drawSign(QPainter& painter, QPointF centre, double radius, Tone tone, const Theme& theme);
/// A disc on the edge between two cells, with an arrow from one to the other.
void drawArrow(QPainter& painter, const QRectF& from, const QRectF& to, double radius, const Theme& theme,
               QColor Theme::* colour = &Theme::accent);
/// The same for a move that is only pointed out.
void drawMoveMark(QPainter& painter, const QRectF& from, const QRectF& to, double radius, MoveMark::Kind kind,
                  const Theme& theme);
/// Over a block that is about to vanish.
void drawVeil(QPainter& painter, const QRectF& cell, const Theme& theme);

/// What the marks on these boards mean.
std::vector<Key> keysOf(const std::vector<const BoardPicture*>& boards);

} // namespace huisu::mayan
