#pragma once

#include "ui/board/painter.h"

#include <QVariantAnimation>
#include <QWidget>

namespace huisu {

/// Shows and animates scenes, as large as fits. Editors and play boards derive from it and add their input.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);

    /// Forgets the scene, which was another painter's.
    void setPainter(const Painter& painter);
    /// Shows where a scene comes to rest.
    void showScene(const Scene& scene);
    /// Animates a scene, by default at the pace of a move by hand. With reduced motion it shows the end
    /// at once and holds it as long.
    void playScene(const Scene& scene, std::optional<int> milliseconds = {});
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] bool isAnimating() const { return animation_.state() == QAbstractAnimation::Running; }

    /// From the picture's units to the widget's pixels.
    [[nodiscard]] QTransform pictureTransform() const;
    [[nodiscard]] QPointF toPicture(const QPointF& point) const {
        return pictureTransform().inverted().map(point);
    }
    [[nodiscard]] std::vector<Cell> cells() const;
    [[nodiscard]] int currentCell() const { return currentCell_; }

    [[nodiscard]] QSize minimumSizeHint() const override;

    static void setReducedMotion(bool reduced);
    static bool hasReducedMotion();

signals:
    /// Not emitted for a scene that another one cut short.
    void animationFinished();

protected:
    /// Tells screen readers which of cells() the keyboard's cursor is on, and scrolls to it.
    void setCurrentCell(int index);
    /// Draws over the scene, in the picture's units: a cursor, a selection.
    virtual void paintOverlay(QPainter& /*painter*/, const Theme& /*theme*/) {}
    void paintEvent(QPaintEvent* event) override;

private:
    void scrollToCurrentCell();
    [[nodiscard]] const Picture* picture() const;
    [[nodiscard]] QRectF area() const;

    const Painter* painter_ = nullptr;
    Scene scene_;
    QVariantAnimation animation_;
    double progress_ = 1;
    int currentCell_ = -1;
};

} // namespace huisu
