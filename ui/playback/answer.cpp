#include "ui/playback/answer.h"

#include "core/puzzle/kind.h"
#include "core/search/processor.h"
#include "core/search/slicer.h"

namespace huisu {

namespace {

constexpr double kQuickCountSeconds = 1;
constexpr std::size_t kMostListed = 1000;

Outcome solveOnAllCores(const Puzzle& puzzle, const Settings& settings, Limits limits) {
    SpareCores cores(coreCount() - 1);
    limits.cores = &cores;
    return puzzle.solve(settings, limits);
}

std::vector<Solution> listSolutions(const Report& count, const Solution& answer, const Stop& stop) {
    const std::size_t wanted = std::min<std::uint64_t>(count.outcome.tally.solutions, kMostListed);
    std::vector<Solution> solutions{answer};
    const auto search = count.puzzle->search(count.settings);
    const Stopwatch watch;
    while (solutions.size() < wanted && !stop.requested() &&
           watch.seconds() < kQuickCountSeconds + count.outcome.seconds * coreCount()) {
        const StepKind kind = search->advance().kind;
        if (kind == StepKind::End)
            break;
        if (kind == StepKind::Solution && search->solutionHere().values != answer.values)
            solutions.push_back(search->solutionHere());
    }
    return solutions;
}

} // namespace

Notice noticeOf(const Report& report) {
    switch (report.outcome.status) {
    case Status::Solved: return {Notice::Success, report.verdict()};
    case Status::Unsolvable: return {Notice::Error, report.verdict()};
    case Status::Stopped: break;
    }
    return {Notice::Warning, report.verdict()};
}

Answer::Answer(QObject* parent) : QObject(parent) {
    connect(&counting_, &Job::runningChanged, this, &Answer::countChanged);
}

void Answer::solve(const PuzzlePtr& puzzle, std::size_t memoryCap) {
    clear();
    const Settings settings{.techniques = puzzle->kind().techniquesOf(Strategy::Fast),
                            .memoryCap = memoryCap};
    solving_.start(
        [this, puzzle, settings](const Job::Run& run) {
            const auto progress = [&](const Tally& tally) {
                run.post([this, tally] { emit progressed(tally); });
            };
            return Report{puzzle, settings,
                          solveOnAllCores(*puzzle, settings, {.stop = &run.stop(), .progress = progress})};
        },
        [this](const Report& report) {
            adopt(report);
            emit solved();
        });
    emit changed();
}

void Answer::adopt(const Report& report) {
    clear();
    report_ = report;
    if (report.outcome.solution)
        solutions_ = {*report.outcome.solution};
    if (report.outcome.status == Status::Solved)
        startCount(kQuickCountSeconds);
    emit changed();
}

void Answer::countAll() {
    if (report_ && report_->outcome.solution)
        startCount(std::nullopt);
}

void Answer::stop() {
    solving_.stop();
    counting_.stop();
}

void Answer::clear() {
    report_.reset();
    count_.reset();
    solutions_.clear();
    solving_.cancel();
    counting_.cancel();
    emit changed();
}

void Answer::startCount(std::optional<double> seconds) {
    const PuzzlePtr& puzzle = report_->puzzle;
    const Report blank{puzzle,
                       {puzzle->kind().techniquesOf(Strategy::Fast), true, report_->settings.memoryCap}};
    counting_.start(
        [this, blank, seconds, answer = solutions_.front()](const Job::Run& run) {
            const auto announce = [&](const Outcome& outcome) {
                Report count{blank.puzzle, blank.settings, outcome};
                // The answer is one, even if the count was stopped before it got there.
                count.outcome.tally.solutions = std::max<std::uint64_t>(outcome.tally.solutions, 1);
                run.post([this, count] {
                    count_ = count;
                    emit countChanged();
                });
                return count;
            };
            const Limits limits{.stop = &run.stop(),
                                .seconds = seconds,
                                .solutions = kMostCounted,
                                .progress = [&](const Tally& tally) { announce({.tally = tally}); }};
            return listSolutions(announce(solveOnAllCores(*blank.puzzle, blank.settings, limits)), answer,
                                 run.stop());
        },
        [this](const std::vector<Solution>& listed) {
            if (listed.size() > solutions_.size())
                solutions_ = listed;
            emit countChanged();
        });
}

} // namespace huisu

#include "moc_answer.cpp"
