#pragma once

#include "core/contract/report.h"
#include "core/runner/job.h"
#include "core/workspace/animator.h"

namespace huisu {

/// What is known of the answer to the current puzzle: the verdict, how many solutions there are, and the
/// first of them to page through. It finds these out in the background.
class AnswerSession : public QObject {
    Q_OBJECT

public:
    static constexpr std::uint64_t kMostCounted = 1'000'000'000;

    explicit AnswerSession(Animator& animator);

    /// With the fast techniques, on as many cores as the search can use.
    void solve(const PuzzlePtr& puzzle, std::size_t memoryCap);
    /// Takes over the result of a watched search.
    void adopt(const Report& report);
    /// Counts with no time limit, where the quick count that follows each answer was cut short.
    void countAll();
    void stop();
    void clear();

    // These put a solution on the animator.
    void showSolution(int index);
    void showMove(int index);
    /// To the next move or the one before. Before the first stands the solution.
    void stepBy(int moves);
    void replay();
    /// At rest: the chosen move or, without one, the solution.
    void present();
    /// Tells the moves again, as after a change of language.
    void retell();

    [[nodiscard]] bool isSolving() const { return solving_.isRunning(); }
    [[nodiscard]] bool isCounting() const { return counting_.isRunning(); }
    [[nodiscard]] const std::optional<Report>& report() const { return report_; }
    [[nodiscard]] const std::optional<Report>& count() const { return count_; }
    /// The answer first, then other solutions.
    [[nodiscard]] const std::vector<Solution>& solutions() const { return solutions_; }
    [[nodiscard]] int chosenSolution() const { return chosenSolution_; }
    /// Of the chosen solution.
    [[nodiscard]] const std::vector<Scene>& moves() const { return moves_; }
    /// -1 while none is.
    [[nodiscard]] int chosenMove() const { return chosenMove_; }
    /// The contest's output for the chosen solution, or else for the verdict. There must be a report.
    [[nodiscard]] QString contestText() const;

signals:
    void progressed(const huisu::Tally& tally);
    void solved();
    /// A new report, or none.
    void changed();
    void countChanged();
    void movesChanged();
    void moveChosen(int index);
    void failed(const huisu::Diagnostic& error);

private:
    void startCount(std::optional<double> seconds);

    void choose(int solution);
    [[nodiscard]] Cue cueOf(int move);

    Animator& animator_;
    std::optional<Report> report_;
    std::optional<Report> count_;
    std::vector<Solution> solutions_;
    int chosenSolution_ = 0;
    std::vector<Scene> moves_;
    int chosenMove_ = -1;
    Job solving_;
    Job counting_;
};

} // namespace huisu
