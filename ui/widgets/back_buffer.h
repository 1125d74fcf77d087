#pragma once

#include <QImage>

#include <functional>

namespace huisu {

/// Paints a widget's many smooth shapes in about half the time. Qt 6.4 hands each such shape to the global
/// thread pool and waits for it, unless the painter is on that pool already. This makes one trip for all.
class BackBuffer {
public:
    /// `draw` must cover the area. It runs on another thread while the caller waits.
    void paint(QPainter& target, const QRect& area, const std::function<void(QPainter&)>& draw);

private:
    QImage image_;
};

} // namespace huisu
