#include "core/judge/diagnosis.h"

#include "core/judge/examiner.h"
#include "core/judge/words.h"

#include <algorithm>
#include <bitset>

namespace huisu::judge {

namespace {

/// Some of the ways of making one mistake, by their place among its imitations.
using Ways = std::bitset<8>;

/// The ways that would have gone as the trial did, or nothing where it cannot tell.
std::optional<Ways> waysThatAgree(const Mistake& mistake, const Trial& trial) {
    if (trial.judgement.grade > Grade::Malformed)
        return std::nullopt;
    const QString output = decodeBytes(trial.output).simplified();
    if (mistake.couldGive && !trial.judgement.isRight()) {
        const std::vector<Token> words = wordsOf(output);
        if (const auto integers = integersOf(words, words.size());
            integers && mistake.couldGive(trial.test, *integers))
            return Ways().set();
    }
    const QStringList imitations = mistake.imitate(trial.test);
    Ways ways;
    for (qsizetype way = 0; way < imitations.size(); ++way)
        ways.set(way, trial.judgement.isRight() ? trial.test.check(imitations[way]).isRight()
                                                : imitations[way].simplified() == output);
    return imitations.isEmpty() ? std::nullopt : std::optional(ways);
}

/// A program makes a mistake in one way throughout, so each way that explains the failure is counted apart.
std::optional<Suspicion> weigh(const Mistake& mistake, const Trial& failure, const std::vector<Trial>& others,
                               const Stop& stop) {
    const Ways candidates = waysThatAgree(mistake, failure).value_or(Ways());
    if (candidates.none())
        return std::nullopt;
    std::vector<int> agreements(candidates.size(), 1);
    int trials = 1;
    for (const Trial& trial : others) {
        if (trial.test.examiner != failure.test.examiner || trial.test.puzzle == failure.test.puzzle ||
            stop.requested())
            continue;
        const std::optional<Ways> ways = waysThatAgree(mistake, trial);
        trials += ways ? 1 : 0;
        for (std::size_t way = 0; ways && way < agreements.size(); ++way)
            agreements[way] += candidates[way] && (*ways)[way] ? 1 : 0;
    }
    // A program that always prints the same has not made any of the usual mistakes.
    const auto repeats = std::ranges::count(others, failure.output, &Trial::output);
    if (trials > 2 && repeats + 1 >= trials)
        return std::nullopt;
    return Suspicion{mistake.name, mistake.symptom, std::ranges::max(agreements), trials};
}

} // namespace

QString Suspicion::sentence() const {
    if (trials == 1)
        return JudgeWords::tr("Possible cause: %1").arg(symptom);
    return JudgeWords::tr("Likely cause: %1 That fits %2 of its %3 answers.")
        .arg(symptom)
        .arg(agreements)
        .arg(trials);
}

std::vector<Suspicion> diagnose(const Trial& failure, const std::vector<Trial>& others, const Stop& stop) {
    // Below 1, so that a second mistake does not hide the first.
    constexpr double kConvincing = 0.8;
    std::vector<Suspicion> best;
    double bestShare = kConvincing;
    for (const Mistake& mistake : failure.test.examiner->mistakes()) {
        const std::optional<Suspicion> suspicion = weigh(mistake, failure, others, stop);
        const double share = suspicion ? static_cast<double>(suspicion->agreements) / suspicion->trials : 0;
        if (share > bestShare)
            best.clear();
        if (share >= bestShare && std::ranges::count(best, mistake.name, &Suspicion::name) == 0) {
            bestShare = share;
            best.push_back(*suspicion);
        }
    }
    return best;
}

} // namespace huisu::judge
