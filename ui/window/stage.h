#pragma once

#include "core/workspace/state.h"

#include <QHash>
#include <QStackedWidget>
#include <QWidget>

namespace huisu {

class Actions;
class Banner;
class BoardView;
class Editor;
class PlayBoard;

/// The middle of the window: the banner, the board of the current kind and mode, and that board's tools.
class Stage : public QWidget {
public:
    Stage(Workspace& workspace, const Actions& actions, QWidget* parent = nullptr);

    [[nodiscard]] BoardView* board() const { return board_; }
    [[nodiscard]] Banner* banner() const { return banner_; }

private:
    struct Boards {
        Editor* editor = nullptr;
        PlayBoard* play = nullptr;
    };

    void addBoardsOf(const Kind& kind, Workspace& workspace, const Actions& actions);
    /// `tools` may be null.
    void addPage(BoardView* board, QWidget* tools);
    void showState(const WindowState& now, const WindowState& before);

    Banner* banner_;
    QStackedWidget* pages_;
    BoardView* watchBoard_;
    QHash<const Kind*, Boards> boardsOf_;
    QHash<BoardView*, QWidget*> pageOf_;
    BoardView* board_ = nullptr;
};

} // namespace huisu
