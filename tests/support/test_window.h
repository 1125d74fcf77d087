#pragma once

#include "core/workspace/watch_session.h"
#include "tests/support/require.h"
#include "ui/widgets/banner.h"
#include "ui/window/main_window.h"
#include "ui/window/stage.h"

#include <QMessageBox>
#include <QTemporaryDir>

namespace huisu::test {

/// Slow enough that a watched search skips no step, however busy the machine is.
inline constexpr double kSpeedOfEveryStep = 10;

// Replies to a question.
inline constexpr QMessageBox::ButtonRole kCancel = QMessageBox::RejectRole;
inline constexpr QMessageBox::ButtonRole kDiscard = QMessageBox::DestructiveRole;

/// A first start in English: settings and recovery files are in a folder that goes away with it.
class ScratchHome {
public:
    ScratchHome();
    [[nodiscard]] QString pathOf(const QString& name) const { return folder_.filePath(name); }
    /// Where unsaved work is copied to.
    static QString dataFolder();
    /// The path of such a copy, or empty.
    static QString recoveryCopy(const QString& pattern = "*.huisu");

private:
    QTemporaryDir folder_;
};

/// The real main window, shown and active, for tests that act as a user does.
class TestWindow : public MainWindow {
public:
    TestWindow();

    /// Clicks the visible button of that name: a command's (ui/widgets/actions.cpp), or a kind's id.
    void click(const QString& name);
    void trigger(Command command) { commands()[command]->trigger(); }
    /// Moves the speed slider to the position nearest a number of steps a second.
    void setSpeed(double stepsPerSecond);
    /// Puts text on the clipboard, pastes it, and waits until it has been read.
    void paste(const QString& text);
    /// Opens a file, and waits until it has been read.
    void open(const QString& path);
    void drop(const QStringList& paths);
    /// Exports through the dialog, in the format of the path's extension, and returns the file's bytes.
    QByteArray exportTo(const QString& path);
    /// Accepts `name` in the file dialog that `open` brings up.
    void chooseFile(const std::function<void()>& open, const QString& name);
    /// Gives the same reply to each question that `act` brings up, and returns the questions.
    QStringList questionsOf(const std::function<void()>& act, QMessageBox::ButtonRole reply);
    /// Closes the window, which must ask about unsaved work.
    bool closeAnswering(QMessageBox::ButtonRole reply);
    [[nodiscard]] bool waitFor(WatchSession::State state);
    /// Watches the search, and waits until it has paused at that step.
    void goToStep(StepNumber step);
    /// Clicks Solve, and waits for the answer.
    void solve();
    /// Runs the search, and returns the first phase of each step that was shown, or "backtrack".
    QSet<QString> watchToTheEnd();

    /// Of the label of that name; where there are several, of the visible one.
    [[nodiscard]] QString textOf(const QString& name) const;
    /// All that the card under the board says, a line for each part.
    [[nodiscard]] QString story() const { return findChild<QWidget*>("story")->accessibleName(); }
    [[nodiscard]] WatchSession& watchSession() { return workspace().watchSession(); }
    [[nodiscard]] BoardView* board() { return stage().board(); }
    [[nodiscard]] Notice notice() { return stage().banner()->notice(); }
};

} // namespace huisu::test
