#pragma once

#include "core/contract/puzzle.h"
#include "core/workspace/animator.h"

#include <QWidget>

class QLabel;

namespace huisu {

class BoardView;

/// A board that plays a list of scenes through once, with buttons to go over them again.
class ReplayView : public QWidget {
    Q_OBJECT

public:
    explicit ReplayView(QWidget* parent);

    /// Starts from the bare puzzle.
    void replay(const Puzzle& puzzle, const std::vector<Scene>& scenes);

private:
    QAction* addStep(const QString& icon, const QString& text, const std::function<void()>& handler);
    void playThrough();
    void goTo(int index);
    [[nodiscard]] Cue cueOf(int index);
    void showPlace(int index);
    [[nodiscard]] int lastIndex() const { return static_cast<int>(scenes_.size()) - 1; }

    BoardView* board_;
    QLabel* sentence_;
    QLabel* position_;
    QAction* back_;
    QAction* again_;
    QAction* forward_;
    std::vector<Scene> scenes_;
    int index_ = 0;
};

} // namespace huisu
