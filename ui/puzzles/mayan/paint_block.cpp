#include "ui/puzzles/mayan/paint_block.h"

#include "ui/puzzles/mayan/layout.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"

#include <QPainterPath>

#include <numbers>

namespace huisu::mayan {

namespace {

/// A star with so many points, whose inner corners lie at `depth` of its radius; at 1 it is a polygon.
struct Emblem {
    int points;
    double depth;
    double turn; ///< in parts of one point's angle
};

struct BlockLook {
    QRgb paint;
    Emblem emblem;
};

/// Colours that come together in small puzzles differ in lightness as well as in hue, after Okabe and Ito's
/// palette for colour-blind readers.
constexpr std::array<BlockLook, kMaxColour> kLooks{{
    {0xe0532b, {32, 1, 0}},
    {0x2270c9, {4, 1, 0}},
    {0xf7cf3d, {6, 1, 0}},
    {0x0fa386, {4, 1, 0.5}},
    {0xe596c8, {8, 0.78, 0}},
    {0x86d2f7, {5, 1, 0}},
    {0x53389e, {6, 0.7, 0}},
    {0xf59f2c, {3, 1, 0}},
    {0x737e90, {8, 1, 0.5}},
    {0x92234f, {12, 0.85, 0}},
    {0xb7dc63, {5, 0.68, 0}},
    {0x146069, {6, 1, 0.5}},
    {0x86572f, {3, 1, 0.5}},
    {0xb6a6f5, {4, 0.62, 0.5}},
    {0xeedfc2, {5, 1, 0.5}},
}};

QPainterPath outlineOf(const Emblem& emblem) {
    const double half = std::numbers::pi / emblem.points;
    // Shapes with few corners need a longer radius to look as large.
    const double radius = 17.5 / std::sqrt(std::cos(half) * emblem.depth);
    QPolygonF corners;
    for (int corner = 0; corner < 2 * emblem.points; ++corner) {
        const double angle = (corner + 2 * emblem.turn) * half;
        const double length = corner % 2 == 0 ? radius : radius * std::cos(half) * emblem.depth;
        corners << QPointF(std::sin(angle), -std::cos(angle)) * length;
    }
    QPainterPath path;
    path.addPolygon(corners);
    return path;
}

} // namespace

QColor paintOf(Colour colour) {
    return {kLooks[colour - 1].paint};
}

void drawBlock(QPainter& painter, const QRectF& cell, Colour colour, double glow) {
    const bool isPale = qGray(kLooks[colour - 1].paint) > 150;
    const QColor paint = mixed(paintOf(colour), Qt::white, 0.4 * glow);
    const QRectF face(-27.5, -27.5, 55, 51.5);
    painter.save();
    painter.translate(cell.center());
    painter.scale(cell.width() / Layout::kCell, cell.height() / Layout::kCell);

    drawRounded(painter, face.translated(0, 3.5), kBlockRadius, mixed(paint, Qt::black, 0.26));
    QLinearGradient sheen(face.topLeft(), face.bottomLeft());
    sheen.setColorAt(0, mixed(paint, Qt::white, 0.16));
    sheen.setColorAt(1, paint);
    drawRounded(painter, face, kBlockRadius, sheen);

    painter.translate(face.center());
    painter.fillPath(outlineOf(kLooks[colour - 1].emblem),
                     isPale ? faded(Qt::white, 0.45) : faded(Qt::black, 0.2));
    drawLabel(painter, QRectF(-25, -25, 50, 50), QString::number(colour),
              pictureFont(colour < 10 ? 24 : 20, QFont::Bold),
              isPale ? mixed(paintOf(colour), Qt::black, 0.78) : QColor(Qt::white));
    painter.restore();
}

} // namespace huisu::mayan
