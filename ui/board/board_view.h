#pragma once

#include "core/workspace/animator.h"
#include "ui/board/painter.h"
#include "ui/widgets/back_buffer.h"

#include <QWidget>

namespace huisu {

/// Paints an animator's scenes, as large as fits. Editors and play boards derive from it and add their input.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);

    /// For the scenes from the next one on.
    void setPainter(const Painter& painter) { nextPainter_ = &painter; }
    /// Paints that animator's scenes in place of its own.
    void follow(Animator& animator);

    [[nodiscard]] Animator& animator() const { return *animator_; }
    [[nodiscard]] const Scene& scene() const { return animator_->scene(); }
    /// From the picture's units to the widget's pixels.
    [[nodiscard]] QTransform pictureTransform() const;
    [[nodiscard]] QPointF toPicture(const QPointF& point) const {
        return pictureTransform().inverted().map(point);
    }
    [[nodiscard]] std::vector<Cell> cells() const;
    /// Of the scene at rest.
    [[nodiscard]] std::vector<Key> keys() const;
    /// Beyond this width, the picture would grow no more.
    [[nodiscard]] int widthFor(int height) const;
    [[nodiscard]] int currentCell() const { return currentCell_; }

    [[nodiscard]] QSize minimumSizeHint() const override { return smallest_; }

    static void setReducedMotion(bool reduced);
    static bool hasReducedMotion();

protected:
    /// Tells screen readers which of cells() the keyboard's cursor is on, and scrolls to it.
    void setCurrentCell(int index);
    /// Draws over the scene, in the picture's units: a cursor, a selection.
    virtual void paintOverlay(QPainter& /*painter*/, const Theme& /*theme*/) {}
    void paintEvent(QPaintEvent* event) override;

private:
    void takeScene();
    void scrollToCurrentCell();
    [[nodiscard]] QSize smallestSize() const;
    /// With reduced motion, a scene is at rest from its start.
    [[nodiscard]] double progress() const { return hasReducedMotion() ? 1 : animator_->progress(); }
    [[nodiscard]] const Picture* picture() const;
    [[nodiscard]] QRectF area() const;

    const Painter* painter_ = nullptr;
    const Painter* nextPainter_ = nullptr;
    Animator* animator_ = nullptr;
    QSize smallest_;
    int currentCell_ = -1;
    BackBuffer buffer_;
};

/// Lets screen readers read every BoardView cell by cell. Calling it again does nothing.
void installAccessibleBoards();

} // namespace huisu
