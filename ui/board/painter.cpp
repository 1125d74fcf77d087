#include "ui/board/painter.h"

#include <algorithm>

namespace huisu {

QTransform fitInto(const QSizeF& picture, const QRectF& area) {
    const double scale = qMin(area.width() / picture.width(), area.height() / picture.height());
    const QPointF corner = area.center() - QPointF(picture.width(), picture.height()) * scale / 2;
    return QTransform::fromTranslate(corner.x(), corner.y()).scale(scale, scale);
}

void paintScene(QPainter& target, const QRectF& area, const Painter& painter, const Scene& scene,
                double progress, const Theme& theme) {
    const auto [phase, time] = scene.at(progress);
    target.save();
    target.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    target.setTransform(fitInto(painter.size(*phase->picture), area), true);
    painter.paint(target, *phase->picture, time, theme);
    target.restore();
}

} // namespace huisu
