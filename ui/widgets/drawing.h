#pragma once

#include "core/contract/phrases.h"

#include <QFont>
#include <QPainter>

namespace huisu {

/// Starts and ends gently; from 0 to 1.
double eased(double time);

/// The application's typeface, sized in a picture's own units so that it scales with the picture.
QFont pictureFont(int size, QFont::Weight weight = QFont::Normal);

void drawLabel(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
               const QColor& colour, Qt::Alignment alignment = Qt::AlignCenter);
void drawRounded(QPainter& painter, const QRectF& box, double radius, const QBrush& fill,
                 const QPen& outline = Qt::NoPen);

/// A ✕ that fills the box.
void drawCross(QPainter& painter, const QRectF& box, const QPen& pen);
/// A square of that side around a point.
QRectF squareAt(const QPointF& centre, double side);

/// So that no line breaks within "B = 7" or "70 × 6". A long sum may still break before a sign.
QString withWholeEquations(QString text);
/// "1.2k", where there is no room for fullCount().
QString shortCount(quint64 count);

} // namespace huisu
