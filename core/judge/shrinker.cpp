#include "core/judge/shrinker.h"

#include "core/search/slicer.h"

#include <QSet>

namespace huisu::judge {

namespace {

std::optional<Case> contestCase(const Examiner& examiner, const PuzzlePtr& puzzle, const Stop& stop) {
    const auto test = Case::solve(puzzle, {.stop = &stop});
    if (!test || (examiner.promisesOneSolution && !test->hasOneSolution({.stop = &stop})))
        return std::nullopt;
    return *test;
}

/// A time-out may be the machine's fault, so it never takes the place of a surer failure.
bool keepsFailing(const Attempt& attempt, const Attempt& before) {
    const Grade grade = attempt.judgement.grade;
    return grade != Grade::Right && (grade != Grade::TimedOut || before.judgement.grade == Grade::TimedOut);
}

} // namespace

Shrunk shrink(Attempt failure, const Contestant& contestant,
              const std::function<bool(const Attempt&)>& counts, double seconds, const Stop& stop) {
    const Examiner& examiner = failure.test.examiner();
    const Stopwatch watch;
    Shrunk best{std::move(failure)};
    QSet<QString> tried;
    while (!best.minimal) {
        best.minimal = true;
        for (const PuzzlePtr& puzzle : examiner.simpler(best.failure.test)) {
            const qsizetype triedBefore = tried.size();
            tried.insert(puzzle->text());
            const auto test = tried.size() > triedBefore ? contestCase(examiner, puzzle, stop) : std::nullopt;
            if (!test)
                continue;
            const auto attempt = contestant(*test);
            if (attempt && keepsFailing(*attempt, best.failure) && counts(*attempt))
                best = {*attempt, best.steps + 1};
            if (!attempt || watch.seconds() >= seconds)
                return {best.failure, best.steps, false};
            if (!best.minimal)
                break;
        }
    }
    best.minimal = !stop.requested();
    return best;
}

} // namespace huisu::judge
