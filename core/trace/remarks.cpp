#include "core/trace/remarks.h"

#include "core/contract/phrases.h"
#include "core/language/tr.h"
#include "core/trace/departure.h"

namespace huisu::trace {

using judge::Grade;
using judge::Remark;

namespace {

constexpr StepNumber kLastStep = std::numeric_limits<StepNumber>::max();

QString sizeOfSearch(const Puzzle& puzzle, Strategy strategy, const Stop& stop) {
    constexpr std::uint64_t kMostNodes = 20'000'000;
    const Outcome outcome = puzzle.solve({.techniques = puzzle.kind().techniquesOf(strategy)},
                                         {.stop = &stop, .nodes = kMostNodes});
    return outcome.status == Status::Stopped ? Tr::tr("over %1").arg(fullCount(kMostNodes))
                                             : fullCount(outcome.tally.nodes);
}

Remark remarkOn(const Lack& lack, const Followed& followed) {
    const QString form = lack.isExact && followed.ending.isEmpty()
                             ? Tr::tr("“%1” would save %2% of its positions.")
                             : Tr::tr("“%1” would save at least %2% of the recorded positions.");
    const QString saving =
        form.arg(lack.technique.title, QString::number(100 * lack.saved / followed.record.size()));
    return {joined(saving, lack.technique.reason), followed.lineOf(lack.node, false),
            followed.stepOf(lack.node)};
}

} // namespace

std::vector<Remark> remarksOnSearch(const Followed& followed, const judge::Attempt& attempt) {
    if (const std::optional<judge::Departure>& departure = followed.departure)
        return {{Tr::tr("The search goes wrong at depth %1. %2")
                     .arg(followed.record[departure->node].depth)
                     .arg(departure->scene.sentence),
                 followed.lineOf(departure->node, departure->atExit),
                 followed.stepOf(departure->node, departure->atExit)}};
    const Grade grade = attempt.judgement.grade;
    const bool isWhole = followed.ending.isEmpty();
    if (grade == Grade::Crashed)
        return {{followed.calls == 0 ? Tr::tr("It crashes before its search begins.")
                                     : Tr::tr("The search keeps to the rules up to the crash."),
                 0, kLastStep}};
    if (grade == Grade::Right || !attempt.hasAnswered() || !isWhole)
        return {{isWhole ? Tr::tr("The search keeps to the rules.")
                         : Tr::tr("The search keeps to the rules as far as it was recorded: %1 positions.")
                               .arg(fullCount(followed.record.size()))}};
    if (const std::optional<int> solved = followed.record.bestSolved();
        findsAnswer(followed.record, *followed.follower))
        return {{Tr::tr("The search reaches the answer, but the program prints something else."),
                 followed.lineOf(*solved, false), followed.stepOf(*solved)}};
    if (!attempt.test.solution)
        return {
            {Tr::tr(
                 "There is no solution and the search reaches none, but the program does not print just -1."),
             0, kLastStep}};
    return {{Tr::tr("The search keeps to the rules, and Huisu cannot tell where it loses the answer.")}};
}

std::vector<Remark> remarksOnSpeed(const Followed& followed, const judge::Attempt& attempt,
                                   const Stop& stop) {
    const Grade grade = attempt.judgement.grade;
    if (followed.departure || (grade != Grade::Right && grade != Grade::TimedOut))
        return {};
    const Puzzle& puzzle = *attempt.test.puzzle;
    const QString calls = (followed.isCountWhole ? Tr::tr("Your program calls %1() %2 time(s).", nullptr,
                                                          followed.calls == 1 ? 1 : 2)
                                                 : Tr::tr("Your program calls %1() at least %2 times."))
                              .arg(followed.functions.join("(), "), fullCount(followed.calls));
    // The time of a program that was stopped says only when that was.
    const QString usage = attempt.hasAnswered() ? attempt.usage.sentence(attempt.test.examiner()) : QString();
    std::vector<Remark> remarks{{joined(calls, usage)}};
    for (const Lack& lack : followed.lacks)
        remarks.push_back(remarkOn(lack, followed));
    remarks.push_back(
        {Tr::tr("Positions that Huisu tries: %1 with its textbook search, and %2 with its fast one.")
             .arg(sizeOfSearch(puzzle, Strategy::Textbook, stop),
                  sizeOfSearch(puzzle, Strategy::Fast, stop))});
    return remarks;
}

} // namespace huisu::trace
