#include "core/judge/diagnosis.h"

#include "core/contract/phrases.h"
#include "core/judge/generator.h"
#include "core/language/tr.h"

#include <QSet>

#include <algorithm>

namespace huisu::judge {

namespace {

constexpr std::size_t kOrdinaryRuns = 50;
constexpr std::size_t kTrapsEach = 8;
constexpr int kFewestAgreements = 3;

/// Where its search finds nothing, a program may print nothing, or its answer's array as it began.
QString meaningOf(const QString& output) {
    const QStringList words = output.simplified().split(' ', Qt::SkipEmptyParts);
    const bool isBlank =
        words.count("-1") == words.size() || (words.size() > 1 && words.count("0") == words.size());
    return isBlank ? "-1" : words.join(' ');
}

QString meaningOf(const Attempt& attempt) {
    return meaningOf(decodeBytes(attempt.output));
}

bool couldGive(const Mistake& mistake, const Attempt& attempt) {
    return mistake.couldGive && !attempt.judgement.isRight() &&
           mistake.couldGive(attempt.test, integersIn(meaningOf(attempt)));
}

/// How one way of making a mistake compares with a program's runs.
struct Resemblance {
    std::vector<Attempt> agreeing;
    QSet<QString> exactOutputs;
    int byAnotherOrder = 0; ///< of those that agree
    int refuting = 0;       ///< the mistake is wrong there, and the program right
    int telling = 0;
    int solvable = 0; ///< of the rest, on which the mistake does no harm
    int solved = 0;

    void add(const Mistake& mistake, const QString& imitation, const Attempt& attempt) {
        const bool isRight = attempt.judgement.isRight();
        const bool isHarmless = attempt.test.check(imitation).isRight();
        const bool isExact = !isHarmless && meaningOf(imitation) == meaningOf(attempt);
        if (isExact || couldGive(mistake, attempt)) {
            agreeing.push_back(attempt);
            if (isExact)
                exactOutputs.insert(meaningOf(attempt));
            else
                ++byAnotherOrder;
        } else if (isHarmless) {
            solvable += attempt.test.solution ? 1 : 0;
            solved += attempt.test.solution && isRight ? 1 : 0;
            return;
        }
        ++telling;
        refuting += isRight ? 1 : 0;
    }

    [[nodiscard]] bool convinces() const {
        const auto agreements = static_cast<int>(agreeing.size());
        // A program that searches in another order escapes some traps by luck.
        const int excusable = byAnotherOrder > 0 ? agreements : agreements / 5;
        // A program that seldom finds anything falls into every trap.
        const bool isSpecific = exactOutputs.size() >= kFewestAgreements || 3 * solved > 2 * solvable;
        return agreements >= kFewestAgreements && 2 * agreements >= telling && refuting <= excusable &&
               isSpecific;
    }
};

} // namespace

QString Suspicion::sentence() const {
    const QString cause = Tr::tr("Likely cause: %1 It did so on %2 of %3 puzzles that test this.")
                              .arg(mistake.symptom)
                              .arg(agreements)
                              .arg(telling);
    return mistake.passesContest
               ? joined(cause, Tr::tr("The contest's own tests would let this mistake pass."))
               : cause;
}

bool explains(const Mistake& mistake, const Attempt& attempt) {
    if (!attempt.hasAnswered() || attempt.judgement.isRight())
        return false;
    return couldGive(mistake, attempt) ||
           std::ranges::any_of(mistake.imitate(attempt.test), [&](const QString& imitation) {
               return meaningOf(imitation) == meaningOf(attempt) && !attempt.test.check(imitation).isRight();
           });
}

void Diagnosis::add(const Attempt& attempt) {
    if (!hasEnough())
        ordinary_.push_back(attempt);
}

bool Diagnosis::hasEnough() const {
    return ordinary_.size() >= kOrdinaryRuns;
}

std::optional<Suspicion> Diagnosis::causeOf(const Attempt& failure) {
    std::vector<Candidate> candidates;
    int number = 0;
    for (const Mistake& mistake : failure.test.examiner().mistakes()) {
        if (const auto candidate = weigh(mistake, number++, failure))
            candidates.push_back(*candidate);
    }
    const auto covers = [](const Candidate& wide, const Candidate& narrow) {
        return std::ranges::all_of(narrow.explained,
                                   std::bind_front(explains, std::cref(wide.suspicion.mistake)));
    };
    // A wider mistake falls into the traps of a narrower one too.
    for (const Candidate& candidate : candidates) {
        if (std::ranges::none_of(candidates, [&](const Candidate& other) {
                return other.suspicion.mistake.name != candidate.suspicion.mistake.name &&
                       covers(other, candidate);
            }))
            return stop_.requested() ? std::nullopt : std::optional(candidate.suspicion);
    }
    return std::nullopt;
}

const std::vector<Attempt>& Diagnosis::trapsFor(const Mistake& mistake, int number, const Case& like) {
    const auto [entry, isNew] = traps_.try_emplace({&like.examiner(), number});
    const auto generator = Generator::create(like.examiner(), like.puzzle->options(), stop_);
    Random random(number);
    while (isNew && generator && entry->second.size() < kTrapsEach) {
        const std::optional<Case> trap = generator->trap(mistake, random).value_or(std::nullopt);
        const auto attempt = trap ? contestant_(*trap) : Result<Attempt>(failure(QString()));
        if (!attempt || attempt->judgement.grade == Grade::TimedOut)
            break;
        entry->second.push_back(*attempt);
    }
    return entry->second;
}

/// A program makes a mistake in one way throughout, so each way is counted apart.
std::optional<Diagnosis::Candidate> Diagnosis::weigh(const Mistake& mistake, int number,
                                                     const Attempt& failure) {
    if (!explains(mistake, failure))
        return std::nullopt;
    std::vector<Resemblance> ways;
    QSet<QString> seen;
    for (const std::vector<Attempt>& attempts :
         {{failure}, trapsFor(mistake, number, failure.test), ordinary_}) {
        for (const Attempt& attempt : attempts) {
            const QString text = attempt.test.puzzle->text();
            if (&attempt.test.examiner() != &failure.test.examiner() || !attempt.hasAnswered() ||
                seen.contains(text) || stop_.requested())
                continue;
            seen.insert(text);
            const QStringList imitations = mistake.imitate(attempt.test);
            ways.resize(std::max<std::size_t>(ways.size(), imitations.size()));
            for (qsizetype way = 0; way < imitations.size(); ++way)
                ways[way].add(mistake, imitations[way], attempt);
        }
    }
    const auto convincing = std::ranges::find_if(ways, &Resemblance::convinces);
    if (convincing == ways.end())
        return std::nullopt;
    return Candidate{{mistake, static_cast<int>(convincing->agreeing.size()), convincing->telling},
                     convincing->agreeing};
}

} // namespace huisu::judge
