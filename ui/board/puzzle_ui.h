#pragma once

#include "core/contract/puzzle.h"
#include "ui/board/board_view.h"

namespace huisu {

/// Whether a key is held with Ctrl, Alt or Meta, and so is not for a board to take.
bool isCommandKey(const QKeyEvent& event);

/// The board on which a puzzle is drawn. The document owns the puzzle and the undo stack: an editor only
/// proposes a new puzzle, and is then given it through setPuzzle().
class Editor : public BoardView {
    Q_OBJECT

public:
    using BoardView::BoardView;

    virtual void setPuzzle(const PuzzlePtr& puzzle) = 0;
    /// Makes the controls that stand in a column about 190 pixels wide beside the board. Called once.
    virtual QWidget* createTools(QWidget* parent) = 0;

signals:
    /// With `continues`, this edit and the one before it are undone together, as in a drag.
    void edited(const huisu::PuzzlePtr& puzzle, bool continues);
};

/// The board on which a person plays. A PlaySession owns the history: the board only proposes the next
/// position, and is then given it through setGame(). It follows the session's animator.
class PlayBoard : public BoardView {
    Q_OBJECT

public:
    using BoardView::BoardView;

    virtual void setGame(const GamePtr& game) = 0;
    /// Moves the cursor to what a hint's picture points at, if that is one place.
    virtual void followHint(const Picture& hint) = 0;
    /// As Editor::createTools(); null where playing needs no controls.
    virtual QWidget* createTools(QWidget* /*parent*/) { return nullptr; }

signals:
    void moved(const huisu::GamePtr& game);
};

/// All that the window knows of one kind of puzzle.
struct PuzzleUi {
    const Kind& kind;
    const Painter& painter;
    /// Both boards come with the painter set.
    Editor* (*createEditor)(QWidget* parent);
    PlayBoard* (*createPlayBoard)(QWidget* parent);
    /// A puzzle's options() in the editor's words. Null where the kind has none.
    QStringList (*ruleNames)(const Options& rules) = nullptr;
};

} // namespace huisu
