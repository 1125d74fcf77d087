#pragma once

#include "core/workspace/recovery.h"
#include "core/workspace/workspace.h"
#include "ui/widgets/actions.h"
#include "ui/window/file_commands.h"

#include <QMainWindow>

namespace huisu {

class LessonPanel;
class ProgramPanel;
class ReadingPanel;
class Stage;
class Transport;

/// Puts the parts of the window together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] const Actions& commands() const { return actions_; }
    [[nodiscard]] Workspace& workspace() { return workspace_; }
    [[nodiscard]] Stage& stage() const { return *stage_; }
    [[nodiscard]] FileCommands& files() { return files_; }

    /// Brings back the work that a crash left unsaved.
    void recover();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addBottomBar();
    void arrange();
    void fitTopBar();
    void showTitle();

    Workspace workspace_;
    Actions actions_;
    Stage* stage_;
    ProgramPanel* program_;
    ReadingPanel* reading_;
    LessonPanel* lesson_;
    FileCommands files_;
    Recovery recovery_;
    QToolBar* topBar_ = nullptr;
    QToolBar* bottomBar_ = nullptr;
    Transport* transport_ = nullptr;
};

} // namespace huisu
