#pragma once

#include "core/puzzle/game.h"
#include "core/runner/job.h"
#include "ui/widgets/banner.h"

namespace huisu {

/// A game being played: its history, and what the solver says of each position in it.
class PlaySession : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// With null, there is no game.
    void start(const GamePtr& game);
    void move(const GamePtr& game);
    void undo();
    void redo();
    void restart();
    /// Goes back to the latest position that can still be won.
    void backToWinnable();
    /// Each call says more, and the one after the last makes the move.
    void hint();

    [[nodiscard]] GamePtr game() const { return turns_.empty() ? nullptr : turns_[current_].game; }
    /// Nothing while the solver is still thinking.
    [[nodiscard]] std::optional<Advice> advice() const {
        return turns_.empty() ? std::nullopt : turns_[current_].advice;
    }
    [[nodiscard]] bool canUndo() const { return current_ > 0; }
    [[nodiscard]] bool canRedo() const { return current_ + 1 < turns_.size(); }
    [[nodiscard]] int hintsGiven() const { return hintsGiven_; }
    /// The ending, once there is one.
    [[nodiscard]] std::optional<Notice> ending() const;

signals:
    void gameChanged(const huisu::GamePtr& game);
    void sceneChosen(const huisu::Scene& scene, bool animated);
    /// Anything that the controls show.
    void changed();

private:
    struct Turn {
        GamePtr game;
        std::optional<Advice> advice;
    };
    /// What the user asked for while the solver was thinking.
    enum class Wish { None, Hint, Winnable };

    void arriveAt(std::size_t turn, bool animated);
    void consult();

    std::vector<Turn> turns_;
    std::size_t current_ = 0;
    int hintsGiven_ = 0;
    Wish wish_ = Wish::None;
    Job adviser_;
};

} // namespace huisu
