#pragma once

#include "core/puzzles/mayan/story/game.h"
#include "ui/board/puzzle_ui.h"

namespace huisu::mayan {

/// A block is dragged, or picked and then sent to a neighbouring cell, by mouse or by keyboard.
class DragBoard final : public PlayBoard {
    Q_OBJECT

public:
    explicit DragBoard(QWidget* parent = nullptr);

    void setGame(const GamePtr& game) override;
    void followHint(const Picture& hint) override;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintOverlay(QPainter& painter, const Theme& theme) override;

private:
    [[nodiscard]] bool canPick(QPoint place) const;
    /// The game after the block at a place has gone one step; null where it cannot.
    [[nodiscard]] GamePtr afterDrag(QPoint place, QPoint step) const;
    bool drag(QPoint place, QPoint step);
    void togglePick(QPoint place);
    void moveCursor(QPoint place);

    std::shared_ptr<const MayanGame> game_ = std::make_shared<MayanGame>(Level{});
    QPoint cursor_;
    bool showsCursor_ = false;
    std::optional<QPoint> picked_;
    /// The block under the pressed button, and where it is held.
    std::optional<std::pair<QPoint, QPointF>> grip_;
};

} // namespace huisu::mayan
