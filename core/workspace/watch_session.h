#pragma once

#include "core/contract/report.h"
#include "core/runner/search_runner.h"
#include "core/workspace/animator.h"

#include <QElapsedTimer>

namespace huisu {

inline constexpr double kUnthrottled = std::numeric_limits<double>::infinity();
/// Slow enough to read what a step says.
inline constexpr double kUsualSpeed = 1;

/// A search being watched, like a film: it holds the one step that the board, tree, timeline and sentence
/// share, and asks for the next when the animator is ready for it.
class WatchSession : public QObject {
    Q_OBJECT

public:
    enum class State {
        Empty,
        Paused,
        Playing,
        Travelling, ///< on the way to a destination, at full speed
        Stopped,
        Finished, ///< at the search's last step
    };

    explicit WatchSession(Animator& animator, QObject* parent = nullptr);

    void load(const PuzzlePtr& puzzle, const Settings& settings, const Waypoint& waypoint = {});
    /// A search that is not Huisu's own. It shows nothing until it is sent somewhere.
    void loadWith(const PuzzlePtr& puzzle, SearchRunner::Maker make);
    void unload();

    void play();
    /// Plays up to a step and pauses there, faster than usual where it is far.
    void playTo(StepNumber goal);
    void pause();
    /// Pauses, and drops a step that is on its way, so that the animator is free for something else.
    void standAside();
    void stop();
    void stepForward();
    void stepBack();
    void go(Destination destination);
    /// Asks for the current step again, as after a change of language.
    void refresh();
    void toggleSubtree(StepNumber firstStep);
    /// Opens the step's reasons, which stepForward() and stepBack() then go through, or closes them.
    void toggleReasons();
    void setSpeed(double stepsPerSecond);
    /// The steps a second at which it plays.
    [[nodiscard]] double pace() const { return goal_ ? qMax(speed_, goal_->speed) : speed_; }
    /// They last as long as the search.
    void setLandmarks(std::vector<Landmark> landmarks);

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] bool isRunning() const { return state_ == State::Playing || state_ == State::Travelling; }
    /// Running, and not merely on a trip that is over in a moment.
    [[nodiscard]] bool isUnderWay() const { return state_ == State::Playing || (isRunning() && farToGo_); }
    [[nodiscard]] bool isPlayingToGoal() const { return state_ == State::Playing && goal_; }
    [[nodiscard]] const PuzzlePtr& puzzle() const { return puzzle_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// Nothing until the first step has arrived.
    [[nodiscard]] const std::optional<Snapshot>& snapshot() const { return snapshot_; }
    [[nodiscard]] Step step() const { return snapshot_ ? snapshot_->step : Step(); }
    [[nodiscard]] bool hasReasons() const { return snapshot_ && !snapshot_->reasons.empty(); }
    /// Which of the snapshot's reasons is on the board, in place of the step itself.
    [[nodiscard]] std::optional<int> shownReason() const { return shownReason_; }
    /// What the step's pruning saves, once that is counted.
    [[nodiscard]] std::optional<Saving> saving() const { return saving_; }
    [[nodiscard]] const Overview& overview() const { return overview_; }
    [[nodiscard]] const std::vector<Landmark>& landmarks() const { return landmarks_; }
    /// Null unless the step hides what comes next.
    [[nodiscard]] const Question* question() const;
    /// Once the search is finished or stopped.
    [[nodiscard]] std::optional<Report> report() const;
    [[nodiscard]] SearchRunner& runner() { return runner_; }

signals:
    void stepped(const huisu::Snapshot& snapshot);
    void overviewChanged();
    void landmarksChanged();
    void savingChanged();
    void reasonChanged();
    void stateChanged();
    /// The search and its snapshot are gone. Another one announces itself with its first step.
    void cleared();
    void failed(const huisu::Diagnostic& error);

private:
    struct Goal {
        StepNumber step = 0;
        double speed = 0; ///< that reaches it soon enough
    };

    void receive(const Snapshot& snapshot, bool arrived);
    [[nodiscard]] std::deque<Cue> cuesAfter(const std::optional<Snapshot>& previous) const;
    void showReason(int index);
    void refreshIfAtRest();
    void proceed();
    void request(Destination destination);
    void setState(State state);

    Animator& animator_;
    SearchRunner runner_;
    PuzzlePtr puzzle_;
    Settings settings_;
    std::optional<Snapshot> snapshot_;
    std::optional<int> shownReason_;
    std::optional<Saving> saving_;
    Overview overview_;
    std::vector<Landmark> landmarks_;
    std::optional<Goal> goal_;
    State state_ = State::Empty;
    Destination destination_;
    double speed_ = kUsualSpeed;
    double stepsOwed_ = 0; ///< the fraction of a step left over from the last frame
    bool awaitingStep_ = false;
    bool isStale_ = false; ///< the last step was asked for before a refresh()
    bool farToGo_ = false;
    QElapsedTimer sinceRequest_;
};

} // namespace huisu
