#pragma once

#include <QAction>

namespace huisu {

// clang-format off
enum class Command {
    // File
    Open, Examples, Save, SaveAs, Export, Print, Quit,
    // Edit
    Undo, Redo, Clear, Paste, CopyPuzzle, CopyAnswer, CopyPicture,
    // Puzzle
    EditMode, PlayMode, WatchMode, Generate, Hint, Restart, BackToWinnable, WatchFromHere,
    // Search
    Solve, Replay, Run, Stop, Forward, Back, Over, Out, NextCut, NextSolution, First, Last, GoToStep, Bookmark,
    Faster, Slower, MemoryCap,
    // View
    Present, DarkTheme, ReducedMotion, ResetLayout,
    // Tools
    Compare, Race, CheckAnswer, TestProgram,
    // Help
    Rules, Shortcuts, About,
};
// clang-format on

/// The window's commands, each with its text, icon and key. Menus, buttons and the sheet of shortcuts all
/// come from these, and whoever carries a command out connects to it.
class Actions : public QObject {
    Q_OBJECT

public:
    explicit Actions(QWidget* window);

    QAction* operator[](Command command) const { return actions_[static_cast<qsizetype>(command)]; }

    template <class Handler>
    void on(Command command, const QObject* context, Handler handler) const {
        connect((*this)[command], &QAction::triggered, context, std::move(handler));
    }
    void enable(std::initializer_list<Command> commands, bool enabled) const;

private:
    QList<QAction*> actions_;
};

/// Sets an action's text, and a tool tip that names its key.
void labelAction(QAction* action, const QString& text);

} // namespace huisu
