#include "ui/puzzles/mayan/paint_marks.h"

#include "ui/puzzles/mayan/paint_block.h"
#include "ui/widgets/drawing.h"

#include <QPainterPath>

namespace huisu::mayan {

namespace {

/// Draws a glyph, made for a radius of 10, on a disc that stands out from any block.
void drawDisc(QPainter& painter, QPointF centre, double radius, const QColor& colour,
              const QPainterPath& glyph, const Theme& theme) {
    painter.save();
    painter.translate(centre);
    painter.scale(radius / 10, radius / 10);
    painter.setPen(QPen(theme.surface, 22 / radius));
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(), 10, 10);
    painter.strokePath(glyph, QPen(theme.surface, 2.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

QPainterPath strokes(std::initializer_list<QList<QPointF>> lines) {
    QPainterPath path;
    for (const QList<QPointF>& line : lines)
        path.addPolygon(line);
    return path;
}

} // namespace

QColor colourOf(Tone tone, const Theme& theme) {
    switch (tone) {
    case Tone::Warning: return theme.backtrack;
    case Tone::Cut: return theme.cut;
    case Tone::Solved: return theme.solved;
    case Tone::Accent: break;
    }
    return theme.accent;
}

void drawRing(QPainter& painter, const QRectF& cells, const QColor& colour, double width) {
    drawRounded(painter, cells.adjusted(0.5, 0.5, -0.5, -0.5), kBlockRadius + 2, Qt::NoBrush,
                QPen(colour, width));
}

void drawSign(QPainter& painter, QPointF centre, double radius, Tone tone, const Theme& theme) {
    QPainterPath glyph = strokes({{{0, -5}, {0, 1}}, {{0, 4.9}, {0, 5}}});
    if (tone == Tone::Solved)
        glyph = strokes({{{-4.5, 0.4}, {-1.4, 3.6}, {4.6, -3.2}}});
    else if (tone == Tone::Cut)
        glyph = strokes({{{-3.6, -3.6}, {3.6, 3.6}}, {{3.6, -3.6}, {-3.6, 3.6}}});
    drawDisc(painter, centre, radius, colourOf(tone, theme), glyph, theme);
}

void drawArrow(QPainter& painter, const QRectF& from, const QRectF& to, double radius, const Theme& theme) {
    const QLineF way(from.center(), to.center());
    const QPainterPath glyph = strokes({{{-5, 0}, {4.6, 0}}, {{0.8, -4.2}, {5, 0}, {0.8, 4.2}}});
    drawDisc(painter, way.center(), radius, theme.accent, QTransform().rotate(-way.angle()).map(glyph),
             theme);
}

} // namespace huisu::mayan
