#include "ui/board/painter.h"

#include "ui/widgets/drawing.h"

#include <QPainterPath>

#include <algorithm>

namespace huisu {

namespace {

/// A wash, a dashed frame and a rewind sign, so that taking a move back is never mistaken for making one.
void paintUndoing(QPainter& target, const QRectF& box, bool moving, const Theme& theme) {
    const double unit = std::clamp(qMin(box.width(), box.height()) / 200, 0.5, 4.0);
    const QRectF frame = box.adjusted(unit, unit, -unit, -unit);
    const QColor wash = faded(mixed(theme.surface, theme.backtrack, 0.22), moving ? 0.26 : 0.10);
    drawRounded(target, frame, 5 * unit, wash, QPen(theme.backtrack, unit, Qt::DashLine));

    const QRectF badge(frame.topLeft(), QSizeF(18 * unit, 12 * unit));
    drawRounded(target, badge, 4 * unit, theme.backtrack);
    QPainterPath sign;
    for (const double tip : {-5.5, -0.5}) {
        const QPointF point = badge.center() + QPointF(tip * unit, 0);
        sign.addPolygon({point, point + QPointF(5, -3.2) * unit, point + QPointF(5, 3.2) * unit, point});
    }
    target.fillPath(sign, theme.surface);
}

} // namespace

QTransform fitInto(const QSizeF& picture, const QRectF& area) {
    const double scale = qMin(area.width() / picture.width(), area.height() / picture.height());
    const QPointF corner = area.center() - QPointF(picture.width(), picture.height()) * scale / 2;
    return QTransform::fromTranslate(corner.x(), corner.y()).scale(scale, scale);
}

void paintScene(QPainter& target, const QRectF& area, const Painter& painter, const Scene& scene,
                double progress, const Theme& theme) {
    const auto [phase, time] = scene.at(progress);
    const QSizeF size = painter.size(*phase->picture);
    const QTransform fit = fitInto(size, area);
    target.save();
    target.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    target.save();
    target.setTransform(fit, true);
    painter.paint(target, *phase->picture, time, theme);
    target.restore();
    if (scene.undoing)
        paintUndoing(target, fit.mapRect(QRectF({}, size)), progress < 1, theme);
    target.restore();
}

} // namespace huisu
