#include "core/trace/inspector.h"

#include "core/contract/phrases.h"
#include "core/language/tr.h"
#include "core/trace/departure.h"
#include "core/trace/remarks.h"

namespace huisu::trace {

namespace {

using judge::Grade;

QSet<recorder::Offset> codeIn(const Recording& recording) {
    QSet<recorder::Offset> code{recording.lastBlock()};
    recording.replay([&](const recorder::Event& event, const Memory&, int) {
        for (const recorder::Offset offset : event.code)
            code.insert(offset);
        return true;
    });
    return code;
}

QString endingOf(const RecordedRun& run, const judge::Record& record) {
    if (run.recording.isCutShort() || record.isFull())
        return Tr::tr("Your program went on, but Huisu records no more than this.");
    if (run.attempt.judgement.grade == Grade::Crashed)
        return Tr::tr("Your program crashes while it is at this position.");
    return run.attempt.judgement.grade > Grade::Crashed
               ? Tr::tr("Your program was still at this position when it was stopped.")
               : QString();
}

} // namespace

StepNumber Inspection::tellingStep() const {
    const auto placed =
        std::ranges::find_if(remarks, [](const judge::Remark& each) { return each.step.has_value(); });
    return placed != remarks.end() ? *placed->step : 0;
}

std::vector<judge::Remark> Inspector::remarksOnSource(const judge::Examiner& examiner,
                                                      const std::vector<judge::Remark>& onRun) const {
    if (!program_.build())
        return onRun;
    std::vector<judge::Remark> remarks;
    for (const auto& [name, isInput, line] : program_.build()->strayFiles(examiner)) {
        const QString form =
            isInput ? Tr::tr("Line %1 opens “%2”. A judge gives the puzzle on standard input or in %3.")
                    : Tr::tr("Line %1 opens “%2”. A judge takes the answer from standard output or %3.");
        remarks.push_back({form.arg(QString::number(line), shortened(name),
                                    examiner.contestName + (isInput ? ".in" : ".out")),
                           line});
    }
    std::ranges::copy(onRun, std::back_inserter(remarks));
    std::ranges::copy(program_.build()->warnings(), std::back_inserter(remarks));
    return remarks;
}

judge::Contestant Inspector::contestant(const Stop& stop) {
    return [this, &stop](const judge::Case& test) {
        const std::lock_guard lock(mutex_);
        return program_.run(test, stop);
    };
}

Inspection Inspector::inspect(const judge::Attempt& attempt, const Stop& stop) {
    const std::lock_guard lock(mutex_);
    const Grade grade = attempt.judgement.grade;
    Result<Trace> trace = follow(attempt, true, stop);
    const bool hasStrayFiles =
        program_.build() && !program_.build()->strayFiles(attempt.test.examiner()).empty();
    const bool differs = trace && !hasStrayFiles && grade != Grade::Right && grade != Grade::TimedOut &&
                         trace->attempt.judgement.isRight();

    std::vector<judge::Remark> remarks;
    if (const auto finding = grade == Grade::Crashed || differs ? sanitize(attempt.test, stop) : std::nullopt)
        remarks.push_back(*finding);
    // MinGW has no sanitizers.
    else if (trace && trace->attempt.judgement.grade == Grade::Crashed && trace->lastLine > 0)
        remarks.push_back(
            {Tr::tr("It crashes at line %1, or soon after it.").arg(trace->lastLine), trace->lastLine});
    if (differs)
        remarks.push_back(
            {Tr::tr("Without optimisation, as it is followed here, the program answers correctly. So it "
                    "does something that C++ leaves undefined.")});
    if (!trace) {
        remarks.push_back({joined(Tr::tr("Its search cannot be followed."), trace.error().message)});
        if (attempt.hasAnswered())
            remarks.push_back({attempt.usage.sentence(attempt.test.examiner())});
        return {attempt, failure(trace.error()), remarks};
    }
    Followed& followed = trace->followed;
    const Grade traced = trace->attempt.judgement.grade;
    if (!followed.departure && (traced == Grade::Right || traced == Grade::TimedOut))
        followed.lacks = lacksOf(followed.record, *followed.follower, stop);
    std::ranges::copy(remarksOnSearch(followed, trace->attempt), std::back_inserter(remarks));
    std::ranges::copy(remarksOnSpeed(followed, attempt, stop), std::back_inserter(remarks));
    return {attempt, std::make_shared<const Followed>(std::move(followed)), remarks};
}

QString Inspector::symptomOf(const judge::Attempt& attempt, const Stop& stop) {
    const std::lock_guard lock(mutex_);
    const Result<Trace> trace = follow(attempt, false, stop);
    if (!trace || !trace->followed.departure)
        return {};
    const judge::Departure& departure = *trace->followed.departure;
    return departure.kind + (departure.kind == "returned"
                                 ? QString::number(trace->followed.lineOf(departure.node, true))
                                 : QString());
}

Result<Discovery> Inspector::discoveryFor(const judge::Examiner& examiner, const Stop& stop) {
    if (const auto known = discoveries_.find(&examiner); known != discoveries_.end())
        return known->second;
    if (!instrumented_)
        instrumented_.emplace(Instrumented::prepare(program_, stop));
    Result<Discovery> discovery = instrumented_->and_then(
        [&](const Instrumented& instrumented) { return discover(instrumented, examiner, stop); });
    if (!stop.requested())
        discoveries_.emplace(&examiner, discovery);
    else if (!*instrumented_)
        instrumented_.reset();
    return discovery;
}

Result<Inspector::Trace> Inspector::follow(const judge::Attempt& attempt, bool countsAll, const Stop& stop) {
    const judge::Examiner& examiner = attempt.test.examiner();
    if (!program_.build())
        return failure(Tr::tr("Huisu needs its C or C++ source file for that."));
    const std::shared_ptr<const judge::Follower> follower =
        examiner.follower != nullptr ? examiner.follower(attempt.test) : nullptr;
    if (!follower)
        return failure(Tr::tr("This puzzle is not in the contest's form, for which the program is written."));
    const Result<Discovery> discovery = discoveryFor(examiner, stop);
    if (!discovery)
        return failure(discovery.error());
    if (!discovery->isSure() && attempt.judgement.isRight())
        return failure(joined(Tr::tr("Too much of what Huisu takes for its position makes no sense."),
                              follower->namingAdvice()));

    Instrumented& instrumented = **instrumented_;
    Orders orders = discovery->method.ordersFor(*follower);
    orders.mostCalls = kMostRecordedCalls;
    orders.endsWhenFull = !countsAll;
    const Result<RecordedRun> run = instrumented.run(attempt.test, orders, stop);
    if (const auto known = run.and_then([&](const RecordedRun& made) {
            return instrumented.symbols().learnLines(codeIn(made.recording), stop);
        });
        !known)
        return failure(known.error());

    Followed followed{follower, transcribe(run->recording, discovery->method, *follower, &instrumented)};
    for (const Symbol& function : discovery->method.functions)
        followed.functions << function.name;
    followed.calls = run->recording.calls();
    followed.isCountWhole = run->attempt.judgement.grade != Grade::TimedOut;
    followed.ending = endingOf(*run, followed.record);
    followed.departure = firstDeparture(followed.record, *follower, *discovery, *run);
    return Trace{std::move(followed), run->attempt,
                 instrumented.symbols().lineOf(run->recording.lastBlock())};
}

std::optional<judge::Remark> Inspector::sanitize(const judge::Case& test, const Stop& stop) {
    if (!program_.build())
        return std::nullopt;
    if (!sanitized_ || !*sanitized_)
        sanitized_.emplace(judge::Sanitized::prepare(program_, stop));
    return *sanitized_ ? (*sanitized_)->examine(test, stop) : std::nullopt;
}

} // namespace huisu::trace
