#pragma once

#include "core/search/limits.h"
#include "ui/board/painter.h"
#include "ui/widgets/keys.h"

#include <QFont>
#include <QImage>

#include <functional>

namespace huisu {

/// Something that can be painted, with its top left corner at the origin. Every exported picture is put
/// together from figures, so one layout serves pixels, SVG and paper.
struct Figure {
    QSizeF size;
    std::function<void(QPainter&)> paint;

    [[nodiscard]] double width() const { return size.width(); }
    [[nodiscard]] double height() const { return size.height(); }
    void paintAt(QPainter& painter, const QPointF& corner) const;

    [[nodiscard]] Figure scaled(double factor) const;
    /// Never enlarged.
    [[nodiscard]] Figure shrunkInto(const QSizeF& room) const;
    [[nodiscard]] Figure shrunkToPixels(double pixels) const;
    [[nodiscard]] Figure centredIn(const QSizeF& room) const;
    [[nodiscard]] Figure padded(double margin) const;
    [[nodiscard]] Figure on(const QColor& ground) const;
    /// Unfinished once `stop` is requested.
    [[nodiscard]] QImage toImage(const Stop* stop = nullptr) const;
};

/// Empty where there was no memory for the image.
QByteArray toPng(const QImage& image);

/// Each part is centred in a column, and at the top in a row.
Figure columnOf(std::vector<Figure> parts, double gap);
Figure rowOf(std::vector<Figure> parts, double gap);

struct TextStyle {
    QFont font;
    QColor colour;
    Qt::Alignment alignment = Qt::AlignLeft;
};

QStringList wrappedLines(const QString& text, const QFont& font, double width);
/// Plain text, wrapped to `width`.
Figure textFigure(const QString& text, double width, const TextStyle& style);
/// A scene when `progress` of it has passed, in its picture's own units.
Figure sceneFigure(const Painter& painter, const Scene& scene, const Theme& theme, double progress = 1);
/// A legend, with room for two lines.
Figure keysFigure(std::vector<Key> keys, double width, const Theme& theme);

/// A whole SVG document in UTF-8. Its text stays text.
QByteArray toSvg(const Figure& figure, const QString& title);

} // namespace huisu
