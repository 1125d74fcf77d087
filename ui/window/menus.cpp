#include "ui/window/menus.h"

#include "core/contract/search.h"
#include "core/puzzles/puzzles.h"
#include "core/workspace/workspace.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace huisu {

Menus::Menus(Workspace& workspace, const Actions& actions, QMainWindow* window)
    : actions_(actions), window_(window) {
    auto* group = new QActionGroup(window);
    for (const Kind* kind : allKinds()) {
        auto* action = new QAction(group);
        kinds_ << action;
        action->setObjectName(kind->id());
        action->setCheckable(true);
        action->setShortcut(QKeySequence(QString("Ctrl+%1").arg(kinds_.size())));
        keepTranslated(window, [action, kind] { labelAction(action, kind->title()); });
        QObject::connect(action, &QAction::triggered, &workspace, [&workspace, window, kind] {
            commitTypedNumber(window);
            workspace.selectKind(*kind);
        });
        workspace.follow(action, [action, kind](const WindowState& now, const WindowState&) {
            if (kind == now.kind)
                action->setChecked(true);
        });
    }
    window->addActions(kinds_);
}

void Menus::fillMenuBar(const Parts& parts) const {
    using enum Command;
    QMenu* file = addMenu(QT_TR_NOOP("&File"));
    addGroup(file, {Examples, Open});
    file->addMenu(parts.recent);
    addGroup(file, {Save, SaveAs});
    addGroup(file, {Export, Print});
    addGroup(file, {Quit});

    QMenu* edit = addMenu(QT_TR_NOOP("&Edit"));
    addGroup(edit, {Undo, Redo});
    addGroup(edit, {Paste, CopyPuzzle, CopyAnswer, CopyPicture});
    addGroup(edit, {Clear});

    QMenu* puzzle = addMenu(QT_TR_NOOP("&Puzzle"));
    puzzle->addActions(kinds_);
    addGroup(puzzle, {DrawMode, PlayMode, WatchMode, ProgramMode});
    addGroup(puzzle, {Generate});
    addGroup(puzzle, {Hint, BackToWinnable, Restart, WatchFromHere, NextPuzzle});

    QMenu* search = addMenu(QT_TR_NOOP("&Search"));
    addGroup(search, {Solve, Replay});
    addGroup(search, {Run, Stop, Faster, Slower});
    addGroup(search, {Forward, Back, Why, Over, Out, NextCut});
    search->addMenu(parts.cuts);
    search->addAction(actions_[NextSolution]);
    addGroup(search, {First, Last, GoToStep});
    addGroup(search, {MemoryCap});

    QMenu* lesson = addMenu(QT_TR_NOOP("&Lesson"));
    addGroup(lesson, {Course});
    addGroup(lesson, {AddStop, NextStop, PreviousStop});
    addGroup(lesson, {Present, HandOut});
    addGroup(lesson, {CloseLesson});

    QMenu* view = addMenu(QT_TR_NOOP("&View"));
    addGroup(view, {DarkTheme, ReducedMotion});
    view->addMenu(parts.language);

    QMenu* tools = addMenu(QT_TR_NOOP("&Tools"));
    addGroup(tools, {Compare, Race});
    addGroup(tools, {CheckAnswer});

    addGroup(addMenu(QT_TR_NOOP("&Help")), {Rules, Shortcuts, About});
}

QToolBar* Menus::makeTopBar() const {
    using enum Command;
    auto* bar = new QToolBar(window_);
    bar->setObjectName("top");
    bar->setMovable(false);
    bar->addWidget(segmentsFor(kinds_, bar));
    bar->addWidget(segmentsFor(
        {actions_[DrawMode], actions_[PlayMode], actions_[WatchMode], actions_[ProgramMode]}, bar));
    for (const Command command : {Undo, Redo})
        bar->addWidget(buttonFor(actions_[command], bar));
    auto* gap = new QWidget(bar);
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    QToolButton* course = buttonFor(actions_[Course], bar, Qt::ToolButtonTextOnly);
    course->setProperty("role", "primary");
    bar->addWidget(course);
    for (const Command command : {Examples, Solve, Export}) {
        QToolButton* button = buttonFor(actions_[command], bar, Qt::ToolButtonTextBesideIcon);
        button->setProperty("role", "outlined");
        bar->addWidget(button);
    }
    return bar;
}

QMenu* Menus::addMenu(const char* title) const {
    QMenu* menu = window_->menuBar()->addMenu(QString());
    keepTranslated(menu, [menu, title] { menu->setTitle(tr(title)); });
    return menu;
}

void Menus::addGroup(QMenu* menu, std::initializer_list<Command> commands) const {
    menu->addSeparator();
    for (const Command command : commands)
        menu->addAction(actions_[command]);
}

} // namespace huisu
