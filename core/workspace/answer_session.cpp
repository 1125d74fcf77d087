#include "core/workspace/answer_session.h"

#include "core/contract/puzzle.h"
#include "core/contract/search.h"
#include "core/runner/batch.h"
#include "core/search/slicer.h"

namespace huisu {

namespace {

constexpr double kQuickCountSeconds = 1;
constexpr std::size_t kMostListed = 1000;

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

AnswerSession::AnswerSession(Animator& animator) : animator_(animator) {
    connect(&counting_, &Job::runningChanged, this, &AnswerSession::countChanged);
}

void AnswerSession::solve(const PuzzlePtr& puzzle, std::size_t memoryCap) {
    clear();
    const Settings settings{.techniques = puzzle->kind().techniquesOf(Strategy::Fast),
                            .memoryCap = memoryCap};
    solving_.start(
        [this, puzzle, settings](const Job::Run& run) -> Result<Report> {
            const auto progress = [&](const Tally& tally) {
                run.post([this, tally] { emit progressed(tally); });
            };
            return Report{puzzle, settings,
                          solveOnAllCores(*puzzle, settings, {.stop = &run.stop(), .progress = progress})};
        },
        [this](const Result<Report>& report) {
            if (!report) {
                clear();
                return emit failed(report.error());
            }
            adopt(*report);
            emit solved();
        });
    emit changed();
}

void AnswerSession::adopt(const Report& report) {
    clear();
    report_ = report;
    if (report.outcome.solution)
        solutions_ = {*report.outcome.solution};
    choose(0);
    if (report.outcome.status == Status::Solved)
        startCount(kQuickCountSeconds);
    emit changed();
}

void AnswerSession::countAll() {
    if (report_ && report_->outcome.solution)
        startCount(std::nullopt);
}

void AnswerSession::stop() {
    solving_.stop();
    counting_.stop();
}

void AnswerSession::clear() {
    report_.reset();
    count_.reset();
    solutions_.clear();
    solving_.cancel();
    counting_.cancel();
    choose(0);
    emit changed();
}

void AnswerSession::showSolution(int index) {
    choose(index);
    present();
}

void AnswerSession::showMove(int index) {
    animator_.play({cueOf(index)});
}

void AnswerSession::stepBy(int moves) {
    if (const int move = chosenMove_ + moves; move < 0)
        showSolution(chosenSolution_);
    else if (move < std::ssize(moves_))
        showMove(move);
}

void AnswerSession::replay() {
    std::deque<Cue> cues;
    for (int move = 0; move < std::ssize(moves_); ++move)
        cues.push_back(cueOf(move));
    animator_.play(std::move(cues));
}

void AnswerSession::present() {
    if (!solutions_.empty())
        animator_.show(chosenMove_ < 0 ? report_->puzzle->storyboard(solutions_[chosenSolution_]).front()
                                       : moves_[chosenMove_]);
}

void AnswerSession::retell() {
    moves_ = solutions_.empty() ? std::vector<Scene>() : report_->puzzle->replay(solutions_[chosenSolution_]);
    emit movesChanged();
}

QString AnswerSession::contestText() const {
    if (!solutions_.empty())
        return report_->puzzle->contestAnswer(solutions_[chosenSolution_]);
    Report verdict = *report_;
    verdict.settings.counting = false;
    return verdict.text(TextFormat::Contest);
}

void AnswerSession::choose(int solution) {
    chosenSolution_ = solution;
    chosenMove_ = -1;
    retell();
}

Cue AnswerSession::cueOf(int move) {
    constexpr double kMillisecondsPerLength = 380;
    constexpr int kPause = 350;
    const int motion = qRound(moves_[move].length() * kMillisecondsPerLength);
    return {moves_[move], motion, motion + kPause, [this, move] { emit moveChosen(chosenMove_ = move); }};
}

void AnswerSession::startCount(std::optional<double> seconds) {
    const PuzzlePtr& puzzle = report_->puzzle;
    const Report blank{puzzle,
                       {puzzle->kind().techniquesOf(Strategy::Fast), true, report_->settings.memoryCap}};
    counting_.start(
        [this, blank, seconds,
         answer = solutions_.front()](const Job::Run& run) -> Result<std::vector<Solution>> {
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
        [this](const Result<std::vector<Solution>>& listed) {
            if (!listed)
                emit failed(listed.error());
            else if (listed->size() > solutions_.size())
                solutions_ = *listed;
            emit countChanged();
        });
}

} // namespace huisu

#include "moc_answer_session.cpp"
