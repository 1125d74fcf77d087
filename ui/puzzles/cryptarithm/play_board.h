#pragma once

#include "core/puzzles/cryptarithm/story/game.h"
#include "ui/board/puzzle_ui.h"
#include "ui/puzzles/cryptarithm/layout.h"

namespace huisu::cryptarithm {

/// Pick a letter or a worm-eaten place, then type or click its digit.
class SumPlayBoard final : public PlayBoard {
    Q_OBJECT

public:
    explicit SumPlayBoard(QWidget* parent);

    void setGame(const GamePtr& game) override;
    void followHint(const Picture& hint) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintOverlay(QPainter& painter, const Theme& theme) override;

private:
    void moveCursor(Spot spot);
    void pickLetter(int letter);
    bool type(const QString& text);
    void write(int digit);
    bool clickCard(const Layout& layout, const QPointF& point);

    std::shared_ptr<const SumGame> game_;
    Spot cursor_;
    Place picked_;        ///< At the cursor, unless it is a letter that stands in no word.
    int firstFigure_ = 0; ///< Just typed, so that a second figure can make a digit above 9.
};

} // namespace huisu::cryptarithm
