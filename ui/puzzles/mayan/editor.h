#pragma once

#include "core/puzzles/mayan/rules/level.h"
#include "ui/board/puzzle_ui.h"

namespace huisu::mayan {

/// Paints blocks by mouse and keyboard. A block painted above a gap drops into place.
class BoardEditor final : public Editor {
    Q_OBJECT

public:
    explicit BoardEditor(QWidget* parent = nullptr);

    void setPuzzle(const PuzzlePtr& puzzle) override;
    QWidget* createTools(QWidget* parent) override;

signals:
    void levelChanged(const huisu::mayan::Level& level);
    void brushChanged(huisu::mayan::Colour colour);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintOverlay(QPainter& painter, const Theme& theme) override;

private:
    /// One drag, which is undone as a whole.
    struct Stroke {
        Colour colour = 0;
        QPointF point; ///< how far it has come, in the picture's units
        std::optional<QPoint> place;
        bool hasEdited = false;
    };

    void setBrush(Colour colour);
    void moveCursor(QPoint place);
    void continueStroke(QPointF to);
    void type(Colour colour);
    void changeMoves(int by);
    /// Colour 0 erases. Returns whether the board changed.
    bool put(QPoint place, Colour colour, bool continues);

    Level level_;
    std::optional<Board> beforeFall_; ///< of the edit that is being proposed
    Colour brush_ = 1;
    std::optional<Stroke> stroke_;
    std::optional<QPoint> hovered_;
    QPoint cursor_;
    bool showsCursor_ = false;
};

} // namespace huisu::mayan
