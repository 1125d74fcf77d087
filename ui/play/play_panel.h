#pragma once

#include <QWidget>

class QCheckBox;
class QLabel;
class QToolButton;

namespace huisu {

class Actions;
class PlaySession;

/// The controls beside a board that is being played.
class PlayPanel : public QWidget {
    Q_OBJECT

public:
    /// `boardTools` are the puzzle's own controls, or null.
    PlayPanel(PlaySession& session, const Actions& actions, QWidget* boardTools, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    PlaySession& session_;
    QCheckBox* showOutlook_;
    QLabel* outlook_;
    QToolButton* next_;
    QWidget* stop_;
    QWidget* back_;
    QLabel* nextHint_;
};

} // namespace huisu
