#pragma once

#include "core/contract/puzzle.h"
#include "core/workspace/state.h"

#include <QWidget>

class QLabel;
class QMenu;

namespace huisu {

class Actions;
class WatchSession;

/// The buttons that drive a watched search, with its timeline, speed and counters.
class Transport : public QWidget {
    Q_OBJECT

public:
    Transport(WatchSession& watch, const Actions& actions, QWidget* parent = nullptr);

    /// The counters of a search that is not watched.
    void showTally(const QString& state, const Tally& tally);
    /// Leaves only the buttons that a newcomer knows from any player.
    void setPlain(bool plain);
    /// Offers each technique that is on, and runs to its next cut.
    [[nodiscard]] QMenu* cutMenu() const { return cutMenu_; }

private:
    /// For a command that no icon says by itself. Returns the caption.
    QLabel* addCaptioned(Command command);
    void askForStep();
    void fillCutMenu();
    void showState();
    [[nodiscard]] QString stateName() const;

    WatchSession& watch_;
    const Actions& actions_;
    QMenu* cutMenu_;
    QLabel* counters_;
    QList<QWidget*> expertButtons_;
};

} // namespace huisu
