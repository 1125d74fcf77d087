#pragma once

#include "core/workspace/state.h"

#include <QHash>
#include <QStackedWidget>
#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace huisu {

class Actions;
class Banner;
class BoardView;
class Editor;
class KeyStrip;
class LessonCard;
class PlayBoard;
class SearchSide;
class StoryCard;

/// The middle of the window: the goal, the banner, the board of the current kind and mode with its tools, and
/// what is said of it. While a search is watched, these share it with the tree, and with the card of a lesson
/// that is presented.
class Stage : public QWidget {
public:
    Stage(Workspace& workspace, const Actions& actions, QWidget* parent = nullptr);

    [[nodiscard]] BoardView* board() const { return board_; }
    [[nodiscard]] Banner* banner() const { return banner_; }
    /// Of all that is written.
    void setScale(double factor, bool presenting);

private:
    struct Boards {
        Editor* editor = nullptr;
        PlayBoard* play = nullptr;
    };

    void addBoardsOf(const Kind& kind, Workspace& workspace, const Actions& actions);
    void addPage(BoardView* board, QWidget* page);
    void showGoal(const WindowState& state);
    void showState(const WindowState& now, const WindowState& before);

    QLabel* goal_;
    QLabel* rules_;
    Banner* banner_;
    QStackedWidget* pages_;
    BoardView* watchBoard_;
    KeyStrip* keys_;
    StoryCard* story_;
    SearchSide* side_;
    LessonCard* card_;
    QWidget* rightHalf_;
    QHBoxLayout* halves_;
    QHash<const Kind*, Boards> boardsOf_;
    QHash<BoardView*, QWidget*> pageOf_;
    BoardView* board_ = nullptr;
};

} // namespace huisu
