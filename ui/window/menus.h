#pragma once

#include "ui/widgets/actions.h"

#include <QCoreApplication>

class QMainWindow;
class QMenu;
class QToolBar;

namespace huisu {

class Workspace;

/// Where the commands stand in the menu bar and in the bar at the top.
class Menus {
    Q_DECLARE_TR_FUNCTIONS(huisu::Menus)

public:
    /// The parts that others make and fill.
    struct Parts {
        QMenu* recent;
        QMenu* cuts;
        QMenu* language;
    };

    Menus(Workspace& workspace, const Actions& actions, QMainWindow* window);

    void fillMenuBar(const Parts& parts) const;
    [[nodiscard]] QToolBar* makeTopBar() const;

private:
    QMenu* addMenu(const char* title) const;
    /// Adds a group of commands, set off from the group before it.
    void addGroup(QMenu* menu, std::initializer_list<Command> commands) const;

    const Actions& actions_;
    QMainWindow* window_;
    QList<QAction*> kinds_;
};

} // namespace huisu
