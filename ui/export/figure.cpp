#include "ui/export/figure.h"

#include "ui/widgets/drawing.h"

#include <QBuffer>
#include <QTextLayout>
#include <QtMath>

namespace huisu {

void Figure::paintAt(QPainter& painter, const QPointF& corner) const {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.translate(corner);
    paint(painter);
    painter.restore();
}

Figure Figure::scaled(double factor) const {
    return {size * factor, [inner = paint, factor](QPainter& painter) {
                painter.scale(factor, factor);
                inner(painter);
            }};
}

Figure Figure::shrunkInto(const QSizeF& room) const {
    return scaled(std::min({1.0, room.width() / width(), room.height() / height()}));
}

Figure Figure::shrunkToPixels(double pixels) const {
    // QPainter draws nothing beyond 32,767.
    constexpr double kLongestSide = 30'000;
    return scaled(qMin(1.0, std::sqrt(pixels / width() / height()))).shrunkInto({kLongestSide, kLongestSide});
}

Figure Figure::centredIn(const QSizeF& room) const {
    const QSizeF margins = (room - size) / 2;
    return {room, [inner = *this, margins](QPainter& painter) {
                inner.paintAt(painter, {margins.width(), margins.height()});
            }};
}

Figure Figure::padded(double margin) const {
    return centredIn(size + QSizeF(2 * margin, 2 * margin));
}

Figure Figure::on(const QColor& ground) const {
    const QSizeF whole(qCeil(width()), qCeil(height()));
    return {whole, [inner = paint, whole, ground](QPainter& painter) {
                painter.fillRect(QRectF({}, whole), ground);
                inner(painter);
            }};
}

QImage Figure::toImage(const Stop* stop) const {
    // Rounded down, so that a ground covers the last pixels too. Text on an image with alpha is never given
    // the coloured fringes that suit only one screen.
    QImage image(qMax(1, qFloor(width())), qMax(1, qFloor(height())), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::transparent);
    // A long picture takes seconds, and its painter skips what lies outside the clip.
    constexpr int kBandHeight = 3000;
    QPainter painter(&image);
    for (int top = 0; top < image.height() && (stop == nullptr || !stop->requested()); top += kBandHeight) {
        painter.setClipRect(0, top, image.width(), kBandHeight);
        paintAt(painter, {});
    }
    return image;
}

QByteArray toPng(const QImage& image) {
    QBuffer png;
    image.save(&png, "PNG");
    return png.data();
}

Figure columnOf(std::vector<Figure> parts, double gap) {
    QSizeF size(0, -gap);
    for (const Figure& part : parts)
        size = {qMax(size.width(), part.width()), size.height() + gap + part.height()};
    return {size, [parts = std::move(parts), size, gap](QPainter& painter) {
                double top = 0;
                for (const Figure& part : parts) {
                    part.paintAt(painter, {(size.width() - part.width()) / 2, top});
                    top += part.height() + gap;
                }
            }};
}

Figure rowOf(std::vector<Figure> parts, double gap) {
    QSizeF size(-gap, 0);
    for (const Figure& part : parts)
        size = {size.width() + gap + part.width(), qMax(size.height(), part.height())};
    return {size, [parts = std::move(parts), gap](QPainter& painter) {
                double left = 0;
                for (const Figure& part : parts) {
                    part.paintAt(painter, {left, 0});
                    left += part.width() + gap;
                }
            }};
}

QStringList wrappedLines(const QString& text, const QFont& font, double width) {
    QTextLayout layout(text.trimmed().replace('\n', QChar::LineSeparator), font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << layout.text().mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

Figure textFigure(const QString& text, double width, const TextStyle& style) {
    const QStringList lines = wrappedLines(text, style.font, width);
    const double pitch = 1.4 * style.font.pixelSize();
    return {{width, pitch * static_cast<double>(lines.size())}, [=](QPainter& painter) {
                QRectF box(0, 0, width, pitch);
                for (const QString& line : lines) {
                    drawLabel(painter, box, line, style.font, style.colour,
                              style.alignment | Qt::AlignVCenter);
                    box.translate(0, pitch);
                }
            }};
}

Figure sceneFigure(const Painter& painter, const Scene& scene, const Theme& theme, double progress) {
    const QSizeF size = painter.size(*scene.at(progress).phase->picture);
    return {size, [&painter, scene, theme, progress, size](QPainter& target) {
                paintScene(target, QRectF({}, size), painter, scene, progress, theme);
            }};
}

Figure keysFigure(std::vector<Key> keys, double width, const Theme& theme) {
    const QSizeF room(width, KeyStrip::kHeight + 8);
    return {room, [all = std::move(keys), room, theme](QPainter& painter) {
                paintKeys(painter, {{}, room}, all, theme);
            }};
}

} // namespace huisu
