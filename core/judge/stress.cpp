#include "core/judge/stress.h"

#include "core/io/files.h"
#include "core/language/tr.h"

namespace huisu::judge {

namespace {

constexpr int kWarmUp = 8;
/// Within this many runs the probes reach their full size, and each mistake meets several traps.
constexpr int kOpening = 200;
/// A mistake is named on this many answers at least, which is enough to meet a trap for each.
constexpr std::size_t kEvidence = 50;
constexpr double kEvidenceSeconds = 5;

void gatherEvidence(std::vector<Attempt>& attempts, Probes& probes, const Contestant& contestant) {
    const Stopwatch watch;
    while (attempts.size() < kEvidence && watch.seconds() < kEvidenceSeconds) {
        const auto attempt = probes.next().and_then(contestant);
        if (!attempt)
            return;
        attempts.push_back(*attempt);
    }
}

} // namespace

Probes::Probes(const Examiner& examiner, std::uint64_t seed, const Stop& stop)
    : generator_(*Generator::create(examiner, {}, stop)), mistakes_(examiner.mistakes()), random_(seed) {}

Result<Case> Probes::next() {
    const int run = made_++;
    if (run >= kWarmUp && run % (run < kOpening ? 3 : 15) == 0) {
        const auto trap = generator_.trap(mistakes_[traps_++ % mistakes_.size()], random_);
        if (!trap)
            return failure(trap.error());
        if (*trap)
            return **trap;
    }
    const int level = run < kOpening ? run * kTopLevel / kOpening : random_.between(0, kTopLevel);
    return generator_.make({.level = level, .solvable = run % 5 != 4, .probing = true}, random_);
}

QString StressPlan::status(int passed, bool shrinking) const {
    return shrinking ? Tr::tr("Run %1 failed. Shrinking the puzzle…").arg(passed + 1)
                     : Tr::tr("%1 of %2 runs passed…").arg(passed).arg(runs);
}

QString StressReport::summary() const {
    if (!counterExample)
        return Tr::tr("The program answered %n puzzle(s) rightly.", nullptr, passed);
    const QString sentence =
        counterExample->minimal
            ? Tr::tr("Run %1 failed. After %n shrinking step(s), no further step keeps the puzzle failing.",
                     nullptr, counterExample->steps)
            : Tr::tr("Run %1 failed. Shrinking was cut short after %n step(s).", nullptr,
                     counterExample->steps);
    return sentence.arg(passed + 1);
}

Result<StressReport> stress(const Examiner& examiner, const Contestant& contestant, const StressPlan& plan,
                            const Stop& stop) {
    StressReport report;
    bool shrinking = false;
    const Contestant watched = [&](const Case& test) {
        if (plan.progress)
            plan.progress(report.passed, shrinking);
        return contestant(test);
    };
    Probes probes(examiner, plan.seed, stop);
    std::vector<Attempt> evidence;
    for (; report.passed < plan.runs; ++report.passed) {
        const auto attempt = probes.next().and_then(watched);
        if (!attempt)
            return stop.requested() ? Result<StressReport>(report) : failure(attempt.error());
        if (evidence.size() < kEvidence)
            evidence.push_back(*attempt);
        if (attempt->judgement.isRight())
            continue;

        shrinking = true;
        report.counterExample = shrink(*attempt, watched, stop);
        if (report.counterExample->failure.judgement.grade <= Grade::Malformed)
            gatherEvidence(evidence, probes, watched);
        report.suspicions = diagnose(report.counterExample->failure, evidence, stop);
        break;
    }
    return report;
}

Result<void> saveFailure(const Attempt& failure, const QString& folder) {
    return writeFiles(folder, {{"failing.in", failure.test.puzzle->text().toUtf8()},
                               {"failing.ans", failure.test.answer().toUtf8()},
                               {"failing.out", failure.output}});
}

} // namespace huisu::judge
