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
    const QString form = outcome.status == Status::Stopped ? Tr::tr("over %1 positions and %2 ms")
                                                           : Tr::tr("%1 positions in %2 ms");
    return form.arg(fullCount(std::min(outcome.tally.nodes, kMostNodes)))
        .arg(1000 * outcome.seconds, 0, 'f', 2);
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
        return {{Tr::tr("The search keeps to the rules up to the crash."), 0, kLastStep}};
    if (grade == Grade::Right || !attempt.hasAnswered() || !isWhole)
        return {{isWhole ? Tr::tr("The search keeps to the rules.")
                         : Tr::tr("The search keeps to the rules as far as it was recorded: %1 positions.")
                               .arg(fullCount(followed.record.size()))}};
    if (const std::optional<int> solved = followed.record.bestSolved();
        findsAnswer(followed.record, *followed.follower))
        return {{Tr::tr("The search keeps to the rules and reaches the answer, but the program prints "
                        "something else."),
                 followed.lineOf(*solved, false), followed.stepOf(*solved)}};
    if (!attempt.test.solution)
        return {{Tr::tr("The search keeps to the rules and finds that there is no solution, but the program "
                        "does not print just -1."),
                 0, kLastStep}};
    return {{Tr::tr("The search keeps to the rules, and Huisu cannot tell where it loses the answer.")}};
}

std::vector<Remark> remarksOnSpeed(const Followed& followed, const judge::Attempt& attempt,
                                   const Stop& stop) {
    const Grade grade = attempt.judgement.grade;
    if (followed.departure || (grade != Grade::Right && grade != Grade::TimedOut))
        return {};
    const Puzzle& puzzle = *attempt.test.puzzle;
    const QString calls = (followed.isCountWhole ? Tr::tr("Your program calls %1() %2 times.")
                                                 : Tr::tr("Your program calls %1() at least %2 times."))
                              .arg(followed.functions.join("(), "), fullCount(followed.calls));
    std::vector<Remark> remarks{{joined(calls, attempt.usage.sentence(attempt.test.examiner()))},
                                {Tr::tr("Huisu's textbook search takes %1, and its fast one %2.")
                                     .arg(sizeOfSearch(puzzle, Strategy::Textbook, stop),
                                          sizeOfSearch(puzzle, Strategy::Fast, stop))}};
    for (const Lack& lack : followed.lacks) {
        const QString form =
            lack.isExact && followed.ending.isEmpty()
                ? Tr::tr("The pruning “%1” would save %2 of its %3 positions.")
                : Tr::tr("The pruning “%1” would save at least %2 of its first %3 positions.");
        remarks.push_back(
            {form.arg(lack.technique.title, fullCount(lack.saved), fullCount(followed.record.size())),
             followed.lineOf(lack.node, false), followed.stepOf(lack.node)});
    }
    return remarks;
}

} // namespace huisu::trace
