#pragma once

#include <QObject>

class QAction;
class QDockWidget;
class QMainWindow;

namespace huisu {

class Actions;
class Workspace;

/// The panels beside the board. It feeds them from the workspace, and remembers how the user lays them out.
class Panels : public QObject {
    Q_OBJECT

public:
    Panels(Workspace& workspace, const Actions& actions, QMainWindow* window);

    [[nodiscard]] QList<QAction*> toggles() const;
    /// Puts the panels away, as for playing, or brings back those that were open.
    void setPutAway(bool away);
    /// Keeps their share of a window whose width has changed by this factor.
    void scaleWidths(double factor);
    void restoreLayout();
    void saveLayout() const;

private:
    QDockWidget* addDock(const char* name, const char* title, QWidget* content);
    void addAnswerPanel(const Actions& actions);
    void addSearchPanels();
    void addBookmarksPanel(const Actions& actions);
    void resetLayout();

    Workspace& workspace_;
    QMainWindow* window_;
    QList<QDockWidget*> docks_;
    QByteArray layoutPutAway_;
};

} // namespace huisu
