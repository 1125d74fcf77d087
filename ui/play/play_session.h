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
    /// Asks for the advice again, as after a change of language.
    void forgetAdvice();
    void setMemoryCap(std::size_t bytes) { memoryCap_ = bytes; }

    [[nodiscard]] GamePtr game() const { return turns_.empty() ? nullptr : turns_[current_].game; }
    /// What a search that starts from the game takes on: the rest of it, or once it has ended, all of it.
    [[nodiscard]] PuzzlePtr toSearch() const;
    /// The last hint given, or else the position.
    [[nodiscard]] Scene scene() const;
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
    void receive(const std::optional<Advice>& found);
    void present(const Scene& scene, bool animated);

    std::vector<Turn> turns_;
    std::size_t current_ = 0;
    int hintsGiven_ = 0;
    Wish wish_ = Wish::None;
    QString sentence_; ///< of the scene on the board
    std::size_t memoryCap_ = kDefaultMemoryCap;
    Job adviser_;
};

} // namespace huisu
