#pragma once

#include "core/contract/puzzle.h"
#include "core/runner/job.h"
#include "core/workspace/animator.h"

namespace huisu {

/// A game being played: its history, and what the solver says of each position in it.
class PlaySession : public QObject {
    Q_OBJECT

public:
    /// How long the solver thinks about a position unasked.
    static constexpr double kUsualSeconds = 10;

    /// With null, there is no game.
    void start(const GamePtr& game);
    /// The solver thinks only while the game is in front of the user.
    void setActive(bool active);
    void move(const GamePtr& game);
    void undo();
    void redo();
    void restart();
    /// Goes back to the latest position that can still be won.
    void backToWinnable();
    /// Each call says more, and the one after the last makes the move. Where the solver has given up, it
    /// thinks again for twice as long.
    void hint();
    void stopThinking();
    /// Asks for the advice again, as after a change of language.
    void forgetAdvice();
    void setMemoryCap(std::size_t bytes) { memoryCap_ = bytes; }

    [[nodiscard]] GamePtr game() const { return turns_.empty() ? nullptr : turns_[current_].game; }
    [[nodiscard]] bool isMidGame() const { return game() && game()->standing() == Game::Standing::Playing; }
    /// What a search that starts from the game takes on: the rest of it, or once it has ended, all of it.
    [[nodiscard]] PuzzlePtr toSearch() const;
    /// The last hint given, or else the position.
    [[nodiscard]] Scene scene() const;
    /// Nothing while the solver is thinking, or once it has given up.
    [[nodiscard]] std::optional<Advice> advice() const {
        return turns_.empty() ? std::nullopt : turns_[current_].advice;
    }
    [[nodiscard]] bool canUndo() const { return current_ > 0; }
    [[nodiscard]] bool canRedo() const { return current_ + 1 < turns_.size(); }
    [[nodiscard]] int hintsGiven() const { return hintsGiven_; }
    /// A hint has said that this position cannot be won.
    [[nodiscard]] bool hasHintedAtLoss() const { return hasHintedAtLoss_; }
    [[nodiscard]] bool isThinking() const { return adviser_.isRunning(); }
    [[nodiscard]] bool hasGivenUp() const { return active_ && !isThinking() && !advice(); }
    /// For long enough that the user may want to stop it.
    [[nodiscard]] bool isThinkingLong() const { return isThinking() && thinksLong_; }
    /// The answer to "Can I still win?", as far as there is one.
    [[nodiscard]] QString outlook() const;
    [[nodiscard]] Animator& animator() { return animator_; }

signals:
    void gameChanged(const huisu::GamePtr& game);
    void hinted(const huisu::Scene& hint);
    /// Anything that the controls show.
    void changed();
    void failed(const huisu::Diagnostic& error);

private:
    struct Turn {
        GamePtr game;
        std::optional<Advice> advice;
        double seconds = kUsualSeconds; ///< for the solver
    };
    /// What the user asked for while the solver was thinking.
    enum class Request { None, Hint, Winnable };

    void arriveAt(std::size_t turn, bool animated);
    void consult();
    void receive(const std::optional<Advice>& found);
    void await(Request request);

    std::vector<Turn> turns_;
    std::size_t current_ = 0;
    int hintsGiven_ = 0;
    bool hasHintedAtLoss_ = false;
    Request pending_ = Request::None;
    bool active_ = false;
    bool thinksLong_ = false;
    std::size_t memoryCap_ = kDefaultMemoryCap;
    Animator animator_;
    Job adviser_;
};

} // namespace huisu
