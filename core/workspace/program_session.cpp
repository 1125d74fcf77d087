#include "core/workspace/program_session.h"

#include "core/contract/phrases.h"
#include "core/documents/source.h"
#include "core/judge/folder.h"
#include "core/judge/probes.h"
#include "core/puzzles/puzzles.h"

namespace huisu {

/// The background side of one test. It reaches its session only by posting.
class ProgramSession::Worker {
public:
    Worker(ProgramSession& session, ProgramPlan plan, const Job::Run& run, const judge::Program& program)
        : session_(&session),
          plan_(std::move(plan)),
          run_(run),
          inspector_(std::make_shared<trace::Inspector>(program)),
          contestant_(inspector_->contestant(run.stop())) {}

    Result<Notice> test(const Kind& likeliest, const Options& rules) {
        const judge::Examiner& examiner = plan_.kind != nullptr ? plan_.kind->examiner() : guess(likeliest);
        run_.post([session = session_, inspector = inspector_, &examiner] {
            session->begin(inspector, examiner.kind);
        });
        return plan_.folder.isEmpty() ? testAtRandom(examiner) : testFolder(rules);
    }

private:
    [[nodiscard]] const judge::Examiner& guess(const Kind& likeliest) const {
        std::vector examiners{&likeliest.examiner()};
        for (const Kind* kind : allKinds()) {
            if (kind != &likeliest)
                examiners.push_back(&kind->examiner());
        }
        return judge::recognise(examiners, contestant_, run_.stop());
    }

    void add(TestRun testRun) const {
        run_.post([session = session_, testRun = std::move(testRun)] { session->add(testRun); });
    }

    void tell(const QString& status) {
        constexpr double kSecondsBetween = 0.1;
        if (sinceTold_ && sinceTold_->seconds() < kSecondsBetween)
            return;
        sinceTold_.emplace();
        run_.post([session = session_, status] { session->setStatus({Notice::Plain, status}); });
    }

    [[nodiscard]] Notice summaryOf(const QString& summary, bool hasPassed) const {
        if (run_.stop().requested())
            return {Notice::Warning, tr("Stopped. %1").arg(summary)};
        return {hasPassed ? Notice::Success : Notice::Error, summary};
    }

    Result<Notice> testAtRandom(const judge::Examiner& examiner) {
        const Stop& stop = run_.stop();
        judge::StressPlan plan{plan_.seed, plan_.runs, std::bind_front(&Worker::tell, this)};
        plan.symptomOf = [&](const judge::Attempt& attempt) { return inspector_->symptomOf(attempt, stop); };
        plan.found = [&, number = 0](const judge::Bug& bug) mutable {
            const judge::Attempt& attempt = bug.shrunk.failure;
            TestRun testRun{TestRun::Origin::Bug,
                            tr("Failure %1").arg(++number),
                            attempt.test.puzzle,
                            attempt,
                            bug.cause,
                            inspector_->inspect(attempt, stop)};
            if (stop.requested())
                testRun.inspection.reset();
            add(testRun);
        };
        return judge::stress(examiner, contestant_, plan, stop).map([&](const judge::StressReport& report) {
            if (!report.bugs.empty())
                return summaryOf(report.summary(), false);
            const auto large = judge::tryAtFullSize(examiner, contestant_, plan_.seed, stop);
            if (large)
                add({TestRun::Origin::FullSize, tr("A puzzle of the contest's size"), large->test.puzzle,
                     large});
            if (large && (!large->judgement.isRight() || large->usage.exceedsLimitsOf(examiner)))
                return summaryOf(joined(report.summary(), tr("It would fail on a large one.")), false);
            return summaryOf(joined(report.summary(), tr("Hard ones may take it too long.")), true);
        });
    }

    Result<Notice> testFolder(const Options& rules) {
        const auto read = [&](const QString& path) {
            return readCase(path, {nullptr, rules}, {.stop = &run_.stop()});
        };
        const auto done = [this](const judge::FolderTest& test) {
            tell(tr("Testing…"));
            add({TestRun::Origin::Folder, test.name, test.attempt ? test.attempt->test.puzzle : nullptr,
                 test.attempt});
        };
        return judge::runFolder(plan_.folder, read, contestant_, done, run_.stop())
            .map([this](const judge::FolderReport& report) {
                run_.post([session = session_, tests = report.tests] {
                    for (std::size_t index = 0; index < tests.size(); ++index)
                        session->runs_[index + 1].cause = tests[index].cause;
                });
                return summaryOf(report.summary(), report.passed() == std::ssize(report.tests));
            });
    }

    ProgramSession* session_;
    ProgramPlan plan_;
    const Job::Run& run_;
    std::shared_ptr<trace::Inspector> inspector_;
    judge::Contestant contestant_;
    std::optional<Stopwatch> sinceTold_;
};

ProgramSession::ProgramSession(std::function<PuzzlePtr(const Kind&)> drawingOf)
    : drawingOf_(std::move(drawingOf)) {
    constexpr int kSavingMilliseconds = 250;
    afterSaving_.setSingleShot(true);
    afterSaving_.setInterval(kSavingMilliseconds);
    connect(&files_, &QFileSystemWatcher::fileChanged, &afterSaving_, qOverload<>(&QTimer::start));
    connect(&afterSaving_, &QTimer::timeout, this, &ProgramSession::testAgain);
    for (const Job* job : {&testing_, &inspecting_})
        connect(job, &Job::runningChanged, this, &ProgramSession::changed);
}

void ProgramSession::test(const ProgramPlan& plan, const Kind& likeliest, bool showsDrawing) {
    plan_ = plan;
    kind_ = &likeliest;
    showsDrawing_ = showsDrawing;
    testAgain();
}

void ProgramSession::testAgain() {
    if (!hasProgram())
        return;
    // A file that an editor has replaced is no longer watched.
    for (const QString& path : files_.files())
        files_.removePath(path);
    if (plan_.invocation.isSource())
        files_.addPath(plan_.invocation.arguments.front());
    afterSaving_.stop();
    isStopping_ = false;
    inspecting_.cancel();
    inspector_.reset();
    selected_.reset();
    runs_.clear();
    source_.clear();
    trouble_.clear();
    // A folder's tests are read under the drawing's rules, without what it alone is given.
    const Options rules = kind_->cleared(*drawingOf_(*kind_))->options();
    testing_.start(
        [this, plan = plan_, kind = kind_, rules](const Job::Run& run) {
            return judge::Program::prepare(plan.invocation, run.stop())
                .and_then([&](const judge::Program& program) {
                    return Worker(*this, plan, run, program).test(*kind, rules);
                });
        },
        std::bind_front(&ProgramSession::finish, this));
    setStatus({Notice::Plain, plan_.invocation.isSource() ? tr("Compiling…") : tr("Starting…")});
    emit shownChanged();
}

void ProgramSession::stop() {
    isStopping_ = true;
    testing_.stop();
    inspecting_.stop();
}

void ProgramSession::begin(std::shared_ptr<trace::Inspector> inspector, const Kind& kind) {
    inspector_ = std::move(inspector);
    kind_ = &kind;
    if (const std::optional<judge::Build>& build = inspector_->program().build())
        source_ = build->text();
    add({TestRun::Origin::Drawing, tr("The drawn puzzle"), drawingOf_(kind)});
    if (showsDrawing_)
        select(0);
}

void ProgramSession::add(const TestRun& testRun) {
    runs_.push_back(testRun);
    if (!selected_ && testRun.hasFailed())
        select(static_cast<int>(runs_.size()) - 1);
    emit changed();
}

void ProgramSession::finish(const Result<Notice>& summary) {
    if (!summary && !isStopping_)
        trouble_ = noticeOf(summary.error()).text;
    setStatus(summary.value_or(
        Notice{Notice::Warning, isStopping_ ? tr("Stopped.") : tr("It could not be tested.")}));
    if (!selected_ && runs_.size() > 1)
        select(static_cast<int>(runs_.size()) - 1);
}

void ProgramSession::setStatus(const Notice& status) {
    status_ = status;
    emit changed();
}

void ProgramSession::followDrawing() {
    if (runs_.empty() || runs_.front().puzzle == drawingOf_(*kind_))
        return;
    runs_.front() = {TestRun::Origin::Drawing, runs_.front().title, drawingOf_(*kind_)};
    // A run's own puzzle that was only opened is nothing new.
    const PuzzlePtr& drawing = runs_.front().puzzle;
    if (selected_ == 0 || (drawing->isSearchable() && (!selected_ || shown()->puzzle != drawing)))
        select(0);
    emit changed();
}

void ProgramSession::select(int index) {
    inspecting_.cancel();
    // A folder may hold hundreds of tests, and a search takes tens of megabytes.
    if (selected_ && selected_ != index && runs_[*selected_].origin == TestRun::Origin::Folder)
        runs_[*selected_].inspection.reset();
    selected_ = index;
    showsDrawing_ = index == 0;
    if (runs_[index].puzzle && !runs_[index].inspection)
        inspect(index);
    emit changed();
    emit shownChanged();
}

void ProgramSession::inspect(int index) {
    const auto work = [inspector = inspector_, testRun = runs_[index]](const Job::Run& run) {
        const Stop& stop = run.stop();
        return (testRun.judged() != nullptr ? *testRun.attempt
                                            : judge::Case::solve(testRun.puzzle, {.stop = &stop})
                                                  .and_then(inspector->contestant(stop)))
            .and_then([&](const judge::Attempt& attempt) -> Result<trace::Inspection> {
                trace::Inspection inspection = inspector->inspect(attempt, stop);
                if (stop.requested())
                    return failure(tr("stopped"));
                return inspection;
            });
    };
    inspecting_.start(work, [this, index](const Result<trace::Inspection>& inspection) {
        TestRun& testRun = runs_[index];
        if (inspection)
            testRun.inspection = *inspection;
        if (testRun.judged() == nullptr)
            testRun.attempt = inspection.map(&trace::Inspection::attempt);
        emit changed();
        emit shownChanged();
    });
}

Notice ProgramSession::status() const {
    if (status_.tone == Notice::Success && !runs_.empty() && runs_.front().hasFailed())
        return {Notice::Error, tr("The program passed its tests, but fails on the drawn puzzle.")};
    return status_;
}

std::vector<judge::Remark> ProgramSession::remarks() const {
    std::vector<judge::Remark> all;
    const TestRun* testRun = shown();
    if (testRun != nullptr && testRun->inspection)
        all = testRun->inspection->remarks;
    if (testRun != nullptr && testRun->cause)
        all.push_back({testRun->cause->sentence()});
    return inspector_ ? inspector_->remarksOnSource(kind_->examiner(), all) : all;
}

} // namespace huisu

#include "moc_program_session.cpp"
