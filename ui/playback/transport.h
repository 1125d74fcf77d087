#pragma once

#include "core/puzzle/kind.h"

#include <QWidget>

class QLabel;
class QMenu;

namespace huisu {

class Actions;
class Player;

/// The buttons that drive a player, with its timeline, speed and counters.
class Transport : public QWidget {
    Q_OBJECT

public:
    Transport(Player& player, const Actions& actions, QWidget* parent = nullptr);

    /// The counters of a search that is not watched.
    void showTally(const QString& state, const Tally& tally, const Kind& kind);
    /// Offers each technique that is on, and runs to its next cut.
    [[nodiscard]] QMenu* cutMenu() const { return cutMenu_; }

signals:
    /// Comes before each command, so that there is a search to carry it out on.
    void searchNeeded();

private:
    void connectCommands();
    void askForStep();
    void fillCutMenu();
    void showState();
    [[nodiscard]] QString stateName() const;

    Player& player_;
    const Actions& actions_;
    QMenu* cutMenu_;
    QLabel* counters_;
};

} // namespace huisu
