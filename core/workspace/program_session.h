#pragma once

#include "core/judge/stress.h"
#include "core/runner/job.h"
#include "core/trace/inspector.h"
#include "core/workspace/state.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace huisu {

/// Which program to test, and on what.
struct ProgramPlan {
    judge::Invocation invocation;
    const Kind* kind = nullptr; ///< otherwise found by trying
    QString folder;             ///< of tests, in place of random puzzles
    std::uint64_t seed = 1;
    int runs = judge::kDefaultRuns;
};

/// A puzzle on which the program can be watched.
struct TestRun {
    enum class Origin { Drawing, Bug, FullSize, Folder };

    Origin origin;
    QString title;
    PuzzlePtr puzzle;                              ///< null for a faulty test
    std::optional<Result<judge::Attempt>> attempt; ///< once it has been run
    std::optional<judge::Suspicion> cause;
    std::optional<trace::Inspection> inspection; ///< once it has been looked into

    /// Null where the search is not followed, or not yet.
    [[nodiscard]] std::shared_ptr<const trace::Followed> followed() const {
        return inspection ? inspection->followed.value_or(nullptr) : nullptr;
    }
    /// Null where it has not been run yet, or could not be.
    [[nodiscard]] const judge::Attempt* judged() const { return attempt && *attempt ? &**attempt : nullptr; }
    [[nodiscard]] bool hasFailed() const { return judged() != nullptr && !judged()->judgement.isRight(); }
};

/// The user's own program: it is compiled, tested and looked into in the background, and again whenever its
/// source is saved. The results stay until the next run.
class ProgramSession : public QObject {
    Q_OBJECT

public:
    explicit ProgramSession(std::function<PuzzlePtr(const Kind&)> drawingOf);

    /// `likeliest` is the kind to test a program for that solves no puzzle of any. With `showsDrawing` it is
    /// shown on the drawn puzzle, and otherwise where it first fails.
    void test(const ProgramPlan& plan, const Kind& likeliest, bool showsDrawing = false);
    void testAgain();
    void stop();
    void select(int index);
    /// Takes note of what has been drawn since, and shows the program on that.
    void followDrawing();

    [[nodiscard]] const ProgramPlan& plan() const { return plan_; }
    [[nodiscard]] bool hasProgram() const { return !plan_.invocation.arguments.isEmpty(); }
    [[nodiscard]] bool isBusy() const { return testing_.isRunning() || isInspecting(); }
    /// Whether the run that is shown is still being looked into.
    [[nodiscard]] bool isInspecting() const { return inspecting_.isRunning(); }
    [[nodiscard]] Notice status() const;
    /// Why the program could not be tested, if so. What follows the first line is the compiler's.
    [[nodiscard]] const QString& trouble() const { return trouble_; }
    /// As it was compiled; empty for a command.
    [[nodiscard]] const QString& source() const { return source_; }
    [[nodiscard]] const std::vector<TestRun>& runs() const { return runs_; }
    [[nodiscard]] std::optional<int> selected() const { return selected_; }
    [[nodiscard]] const TestRun* shown() const { return selected_ ? &runs_[*selected_] : nullptr; }
    /// Of the run that is shown and of the source, the weightiest first.
    [[nodiscard]] std::vector<judge::Remark> remarks() const;

signals:
    void changed();
    /// Another run is to be shown, or more is known of this one.
    void shownChanged();

private:
    class Worker;

    void begin(std::shared_ptr<trace::Inspector> inspector, const Kind& kind);
    void add(const TestRun& testRun);
    void finish(const Result<Notice>& summary);
    void setStatus(const Notice& status);
    void inspect(int index);

    std::function<PuzzlePtr(const Kind&)> drawingOf_;
    ProgramPlan plan_;
    const Kind* kind_ = nullptr;
    bool showsDrawing_ = false;
    bool isStopping_ = false;
    std::shared_ptr<trace::Inspector> inspector_;
    Notice status_;
    QString trouble_;
    QString source_;
    std::vector<TestRun> runs_; ///< the drawing's comes first
    std::optional<int> selected_;
    QFileSystemWatcher files_;
    QTimer afterSaving_; ///< an editor may take several steps to save
    Job testing_;
    Job inspecting_;
};

} // namespace huisu
