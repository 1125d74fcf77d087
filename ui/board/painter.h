#pragma once

#include "core/contract/scene.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/theme.h"

#include <QRectF>
#include <QTransform>

class QPainter;

namespace huisu {

/// A part of a picture, as a screen reader tells it.
struct Cell {
    QRectF box;
    QString description;
};

/// Draws one puzzle's pictures, for the window, thumbnails and every export alike. It works in the picture's
/// own units, in which a cell is about 60 wide, on the theme's surface. It keeps no state and uses no
/// QPixmap, since exports call it from worker threads.
class Painter {
public:
    virtual ~Painter() = default;

    /// As far as can be, the same for all pictures of one search, so that nothing jumps.
    [[nodiscard]] virtual QSizeF size(const Picture& picture) const = 0;
    /// Draws the change when `time`, from 0 to 1, of it has passed. Easing is the painter's business.
    virtual void paint(QPainter& painter, const Picture& picture, double time, const Theme& theme) const = 0;
    /// In reading order.
    [[nodiscard]] virtual std::vector<Cell> cells(const Picture& picture) const = 0;
    /// What the marks on a picture of a search mean.
    [[nodiscard]] virtual std::vector<Key> keys(const Picture& picture) const = 0;
    /// For a puzzle whose narrator gives thumbnails: their shape, and one drawn to fill a box of that shape.
    [[nodiscard]] virtual QSizeF thumbnailShape(const Picture& /*picture*/) const { return {1, 1}; }
    virtual void paintThumbnail(QPainter& /*painter*/, const Picture& /*picture*/,
                                const QRectF& /*box*/) const {}
    /// The window scrolls a picture sooner than shrink it below this.
    [[nodiscard]] virtual double smallestScale() const { return 0.25; }
};

/// Maps a picture to the middle of `area`, as large as fits.
QTransform fitInto(const QSizeF& picture, const QRectF& area);

/// Draws a scene into `area` when `progress`, from 0 to 1, of it has passed.
void paintScene(QPainter& target, const QRectF& area, const Painter& painter, const Scene& scene,
                double progress, const Theme& theme);

} // namespace huisu
