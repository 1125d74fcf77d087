#pragma once

#include "core/puzzle/puzzle.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace huisu {

class Actions;
class Answer;

/// Lists a solution move by move, replays it, and pages through the other solutions.
class AnswerPanel : public QWidget {
    Q_OBJECT

public:
    AnswerPanel(Answer& answer, const Actions& actions, QWidget* parent = nullptr);

    /// Puts the chosen move on the board, at rest, or without one the solution.
    void present();
    void stopReplay() { nextMove_.stop(); }

signals:
    /// For the board. With no time, it is shown at rest.
    void sceneChosen(const huisu::Scene& scene, int milliseconds);

private:
    [[nodiscard]] const Solution& solutionShown() const;
    void copyAnswer() const;
    void listMoves();
    void showCount();
    [[nodiscard]] QString countText() const;
    int playMove(int row);
    void replayFrom(int row);

    Answer& answer_;
    const Actions& actions_;
    QLabel* contest_;
    QListWidget* moves_;
    QLabel* count_;
    QPushButton* countAll_;
    QSpinBox* page_;
    std::vector<Scene> scenes_;
    QTimer nextMove_;
};

} // namespace huisu
