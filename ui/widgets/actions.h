#pragma once

#include "core/workspace/state.h"

#include <QAction>

namespace huisu {

/// The window's commands, each with its text, icon and key. Menus, buttons and the sheet of shortcuts all
/// come from these. The workspace carries a command out, unless it needs a widget, which then connects to it.
class Actions : public QObject {
    Q_OBJECT

public:
    explicit Actions(QWidget* window);

    QAction* operator[](Command command) const { return actions_[static_cast<qsizetype>(command)]; }

    template <class Handler>
    void on(Command command, const QObject* context, Handler handler) const {
        connect((*this)[command], &QAction::triggered, context, std::move(handler));
    }
    /// Enables the commands that the state allows, and checks its mode's.
    void showState(const WindowState& state) const;

signals:
    /// Comes before whatever else is connected to the command.
    void triggered(huisu::Command command);

private:
    QList<QAction*> actions_;
};

/// Sets an action's text, and a tool tip that names its key.
void labelAction(QAction* action, const QString& text);

} // namespace huisu
