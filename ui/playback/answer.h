#pragma once

#include "core/puzzle/report.h"
#include "core/runner/job.h"
#include "ui/widgets/banner.h"

namespace huisu {

Notice noticeOf(const Report& report);

/// What is known of the answer to the current puzzle: the verdict, how many solutions there are, and the
/// first of them to page through. It finds these out in the background.
class Answer : public QObject {
    Q_OBJECT

public:
    static constexpr std::uint64_t kMostCounted = 1'000'000'000;

    explicit Answer(QObject* parent = nullptr);

    /// With the fast techniques, on all cores.
    void solve(const PuzzlePtr& puzzle, std::size_t memoryCap);
    /// Takes over the result of a watched search.
    void adopt(const Report& report);
    /// Counts with no time limit, where the quick count that follows each answer was cut short.
    void countAll();
    void stop();
    void clear();

    [[nodiscard]] bool isSolving() const { return solving_.isRunning(); }
    [[nodiscard]] bool isCounting() const { return counting_.isRunning(); }
    [[nodiscard]] const std::optional<Report>& report() const { return report_; }
    [[nodiscard]] const std::optional<Report>& count() const { return count_; }
    /// The answer first, then other solutions.
    [[nodiscard]] const std::vector<Solution>& solutions() const { return solutions_; }

signals:
    void progressed(const huisu::Tally& tally);
    void solved();
    /// A new report, or none.
    void changed();
    void countChanged();

private:
    void startCount(std::optional<double> seconds);

    std::optional<Report> report_;
    std::optional<Report> count_;
    std::vector<Solution> solutions_;
    Job solving_;
    Job counting_;
};

} // namespace huisu
