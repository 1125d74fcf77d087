#pragma once

#include "core/puzzles/mayan/rules/geometry.h"

#include <QPoint>
#include <QRectF>

#include <cmath>
#include <optional>

namespace huisu::mayan {

/// Where the parts of a board's picture are. A place is a QPoint of column and row, rows going up.
class Layout {
public:
    static constexpr double kCell = 60;

    explicit Layout(Size size) : size_(size) {}

    [[nodiscard]] QSizeF picture() const { return grid().size() + QSizeF(2 * kSide, kTop + kBottom); }
    [[nodiscard]] QRectF grid() const { return {kSide, kTop, size_.width * kCell, size_.height * kCell}; }
    /// The tray that the blocks stand in.
    [[nodiscard]] QRectF well() const { return grid().adjusted(-kRim, -kRim, kRim, kRim); }
    /// The strip above the well.
    [[nodiscard]] QRectF header() const { return {kSide, 4, grid().width(), kTop - kRim - 8}; }

    [[nodiscard]] QRectF box(QPoint place) const {
        return {kSide + place.x() * kCell, grid().bottom() - (place.y() + 1) * kCell, kCell, kCell};
    }
    [[nodiscard]] QRectF box(int cell) const { return box(QPoint(size_.columnOf(cell), size_.rowOf(cell))); }

    [[nodiscard]] std::optional<QPoint> placeAt(QPointF point) const {
        const QPoint place(static_cast<int>(std::floor((point.x() - kSide) / kCell)),
                           static_cast<int>(std::floor((grid().bottom() - point.y()) / kCell)));
        return size_.has(place.x(), place.y()) ? std::optional(place) : std::nullopt;
    }

    /// Rows from the top, each from the left.
    [[nodiscard]] int readingIndex(QPoint place) const {
        return (size_.height - 1 - place.y()) * size_.width + place.x();
    }

private:
    static constexpr double kSide = 32;
    static constexpr double kTop = 38;
    static constexpr double kBottom = 30;
    static constexpr double kRim = 5;

    Size size_;
};

} // namespace huisu::mayan
