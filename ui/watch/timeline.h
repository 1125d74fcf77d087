#pragma once

#include "core/explore/overview.h"

#include <QWidget>

namespace huisu {

class WatchSession;

/// Plots depth over the whole search, marks solutions, new bests and the lesson's stops, and can be dragged
/// to any step.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(WatchSession& watch, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] double xOf(StepNumber step) const;
    void paintDepths(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    void paintStops(QPainter& painter) const;

    WatchSession& watch_;
};

} // namespace huisu
