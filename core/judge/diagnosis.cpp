#include "core/judge/diagnosis.h"

#include "core/contract/examination.h"
#include "core/language/tr.h"

#include <algorithm>
#include <bitset>

namespace huisu::judge {

namespace {

/// Some of the ways of making one mistake, by their place among its imitations.
using Ways = std::bitset<8>;

/// The ways that would have gone as the trial did, or nothing where it cannot tell.
std::optional<Ways> waysThatAgree(const Mistake& mistake, const Attempt& attempt) {
    if (attempt.judgement.grade > Grade::Malformed)
        return std::nullopt;
    const QString output = decodeBytes(attempt.output).simplified();
    if (mistake.couldGive && !attempt.judgement.isRight()) {
        const std::vector<Token> tokens = outputTokensOf(output);
        if (const auto integers = integersOf(tokens, tokens.size());
            integers && mistake.couldGive(attempt.test, *integers))
            return Ways().set();
    }
    const QStringList imitations = mistake.imitate(attempt.test);
    Ways ways;
    for (qsizetype way = 0; way < imitations.size(); ++way)
        ways.set(way, attempt.judgement.isRight() ? attempt.test.check(imitations[way]).isRight()
                                                  : imitations[way].simplified() == output);
    return imitations.isEmpty() ? std::nullopt : std::optional(ways);
}

/// A program makes a mistake in one way throughout, so each way that explains the failure is counted apart.
std::optional<Suspicion> weigh(const Mistake& mistake, const Attempt& failure,
                               const std::vector<Attempt>& others, const Stop& stop) {
    const Ways candidates = waysThatAgree(mistake, failure).value_or(Ways());
    if (candidates.none())
        return std::nullopt;
    std::vector<int> agreements(candidates.size(), 1);
    int attempts = 1;
    for (const Attempt& attempt : others) {
        if (&attempt.test.examiner() != &failure.test.examiner() ||
            attempt.test.puzzle == failure.test.puzzle || stop.requested())
            continue;
        const std::optional<Ways> ways = waysThatAgree(mistake, attempt);
        attempts += ways ? 1 : 0;
        for (std::size_t way = 0; ways && way < agreements.size(); ++way)
            agreements[way] += candidates[way] && (*ways)[way] ? 1 : 0;
    }
    // A program that always prints the same has not made any of the usual mistakes.
    const auto repeats = std::ranges::count(others, failure.output, &Attempt::output);
    if (attempts > 2 && repeats + 1 >= attempts)
        return std::nullopt;
    return Suspicion{mistake.name, mistake.symptom, std::ranges::max(agreements), attempts};
}

} // namespace

QString Suspicion::sentence() const {
    if (attempts == 1)
        return Tr::tr("Possible cause: %1").arg(symptom);
    return Tr::tr("Likely cause: %1 That fits %2 of its %3 answers.")
        .arg(symptom)
        .arg(agreements)
        .arg(attempts);
}

std::vector<Suspicion> diagnose(const Attempt& failure, const std::vector<Attempt>& others,
                                const Stop& stop) {
    // Below 1, so that a second mistake does not hide the first.
    constexpr double kConvincing = 0.8;
    std::vector<Suspicion> best;
    double bestShare = kConvincing;
    for (const Mistake& mistake : failure.test.examiner().mistakes()) {
        const std::optional<Suspicion> suspicion = weigh(mistake, failure, others, stop);
        const double share = suspicion ? static_cast<double>(suspicion->agreements) / suspicion->attempts : 0;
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
