#pragma once

#include <QHash>
#include <QWidget>

class QStackedWidget;

namespace huisu {

class Banner;
class BoardView;

/// The middle of the window: the banner, one board, and that board's tools beside it.
class Stage : public QWidget {
public:
    explicit Stage(QWidget* parent = nullptr);

    /// Takes a board and its tools, which may be null.
    void add(BoardView* board, QWidget* tools);
    void raiseBoard(BoardView* board);

    [[nodiscard]] BoardView* board() const { return board_; }
    [[nodiscard]] Banner* banner() const { return banner_; }

private:
    Banner* banner_;
    QStackedWidget* pages_;
    QHash<BoardView*, QWidget*> pageOf_;
    BoardView* board_ = nullptr;
};

} // namespace huisu
