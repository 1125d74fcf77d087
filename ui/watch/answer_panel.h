#pragma once

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace huisu {

class Actions;
class AnswerSession;
class Workspace;

/// Lists a solution move by move, replays it, and pages through the other solutions.
class AnswerPanel : public QWidget {
    Q_OBJECT

public:
    AnswerPanel(Workspace& workspace, const Actions& actions, QWidget* parent = nullptr);

    void setScale(double factor);

private:
    void listMoves();
    void markMove(int index);
    void showCount();
    [[nodiscard]] QString countText() const;

    AnswerSession& answer_;
    QLabel* caption_;
    QLabel* contest_;
    QListWidget* moves_;
    QLabel* count_;
    QPushButton* countAll_;
    QSpinBox* page_;
};

} // namespace huisu
