#pragma once

#include <QObject>

#include <optional>

class QAction;
class QDockWidget;
class QMainWindow;

namespace huisu {

class Workspace;

/// The panels that the user can open beside a watched search. It feeds them from the workspace.
class Panels : public QObject {
    Q_OBJECT

public:
    Panels(Workspace& workspace, QMainWindow* window);

    [[nodiscard]] QList<QAction*> toggles() const;
    /// Puts the panels away, as for playing, or brings back those that were open.
    void setPutAway(bool away);

private:
    QDockWidget* addDock(const char* name, const char* title, QWidget* content);
    void addCodePanel();

    Workspace& workspace_;
    QMainWindow* window_;
    QList<QDockWidget*> docks_;
    std::optional<QList<QDockWidget*>> putAway_; ///< those that were open
};

} // namespace huisu
