#include "core/judge/diagnosis.h"

#include "core/judge/examiner.h"
#include "core/judge/words.h"

#include <algorithm>

namespace huisu::judge {

namespace {

/// Nothing where the trial cannot tell.
std::optional<bool> agrees(const Mistake& mistake, const Trial& trial) {
    if (trial.judgement.grade > Grade::Malformed)
        return std::nullopt;
    const QString output = decodeBytes(trial.output).simplified();
    if (mistake.couldGive && !trial.judgement.isRight()) {
        const std::vector<Token> words = wordsOf(output);
        if (const auto integers = integersOf(words, words.size());
            integers && mistake.couldGive(trial.test, *integers))
            return true;
    }
    const QStringList imitations = mistake.imitate(trial.test);
    if (imitations.isEmpty())
        return std::nullopt;
    return std::ranges::any_of(imitations, [&](const QString& imitation) {
        return trial.judgement.isRight() ? trial.test.check(imitation).isRight()
                                         : imitation.simplified() == output;
    });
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
        if (!agrees(mistake, failure).value_or(false))
            continue;
        Suspicion suspicion{mistake.name, mistake.symptom, 1, 1};
        for (const Trial& trial : others) {
            const bool counts = trial.test.examiner == failure.test.examiner &&
                                trial.test.puzzle != failure.test.puzzle && !stop.requested();
            if (const auto agreement = counts ? agrees(mistake, trial) : std::nullopt) {
                ++suspicion.trials;
                suspicion.agreements += *agreement ? 1 : 0;
            }
        }
        const double share = static_cast<double>(suspicion.agreements) / suspicion.trials;
        if (share > bestShare)
            best.clear();
        if (share >= bestShare) {
            bestShare = share;
            best.push_back(suspicion);
        }
    }
    return best;
}

} // namespace huisu::judge
