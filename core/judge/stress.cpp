#include "core/judge/stress.h"

#include "core/io/files.h"
#include "core/judge/probes.h"
#include "core/language/tr.h"

#include <QSet>

#include <deque>

namespace huisu::judge {

namespace {

/// The search for further bugs ends after so many failures.
constexpr int kMostFailures = 150;

class Tester {
public:
    Tester(const Examiner& examiner, const Contestant& contestant, const StressPlan& plan, const Stop& stop)
        : plan_(plan),
          stop_(stop),
          contestant_([this, &contestant](const Case& test) {
              if (plan_.progress)
                  plan_.progress(status());
              return contestant(test);
          }),
          probes_(examiner, plan.seed, stop),
          diagnosis_(contestant_, stop) {}
    Q_DISABLE_COPY_MOVE(Tester)

    Result<StressReport> run() {
        while (run_ < plan_.runs && mayGoOn()) {
            if (const auto ran = waiting_.empty() ? runAhead() : Result<void>(); !ran)
                return stop_.requested() ? Result<StressReport>(report_) : failure(ran.error());
            const Attempt attempt = std::move(waiting_.front());
            waiting_.pop_front();
            ++run_;
            if (attempt.judgement.isRight())
                notePass(attempt);
            else
                examine(attempt);
        }
        return report_;
    }

private:
    [[nodiscard]] bool mayGoOn() const {
        return report_.bugs.empty() || (!stop_.requested() && failures_ < kMostFailures &&
                                        sinceFirstBug_.seconds() < plan_.patience.aftermath);
    }

    [[nodiscard]] QString status() const {
        if (!report_.bugs.empty())
            return Tr::tr("Looking for other failures: puzzle %1 of %2…").arg(run_).arg(plan_.runs);
        return failures_ > 0 ? Tr::tr("Puzzle %1 failed. Making it smaller…").arg(run_)
                             : Tr::tr("%1 of %2 puzzles passed…").arg(run_).arg(plan_.runs);
    }

    Result<void> runAhead() {
        return probes_.next().and_then(contestant_).map([this](const Attempt& attempt) {
            diagnosis_.add(waiting_.emplace_back(attempt));
        });
    }

    void gatherEvidence() {
        const Stopwatch watch;
        while (!diagnosis_.hasEnough() && watch.seconds() < plan_.patience.evidence) {
            if (!runAhead())
                return;
        }
    }

    void notePass(const Attempt& attempt) {
        report_.passed += failures_ == 0 ? 1 : 0;
        if (!report_.slowest || attempt.usage.cpuSeconds > report_.slowest->usage.cpuSeconds)
            report_.slowest = attempt;
    }

    [[nodiscard]] QString symptomOf(const Attempt& attempt) const {
        if (!attempt.hasAnswered())
            return nameOf(attempt.judgement.grade);
        return plan_.symptomOf ? plan_.symptomOf(attempt) : QString();
    }

    /// Where a puzzle is too large to tell, a mistake that is listed gets the blame.
    [[nodiscard]] bool hasKnownCause(const Attempt& attempt) const {
        return attempt.hasAnswered() && std::ranges::any_of(report_.bugs, [&](const Bug& bug) {
                   return bug.cause && (explains(bug.cause->mistake, attempt) ||
                                        bug.cause->mistake.imitate(attempt.test).isEmpty());
               });
    }

    /// Shrinking is slow, so only one of the failures that look alike is shrunk.
    bool looksNew(const Attempt& failure, const QString& symptom) {
        QString looks = symptom;
        for (const Mistake& mistake : failure.test.examiner().mistakes())
            looks += explains(mistake, failure) ? '1' : '0';
        const bool isNew = !seen_.contains(looks);
        seen_.insert(looks);
        return isNew;
    }

    void examine(const Attempt& failure) {
        const bool isFirst = ++failures_ == 1;
        if (hasKnownCause(failure))
            return;
        const QString symptom = symptomOf(failure);
        if (!looksNew(failure, symptom))
            return;
        // A later failure must not shrink into one that is listed.
        const auto counts = [&](const Attempt& simpler) {
            return isFirst || (!hasKnownCause(simpler) && symptomOf(simpler) == symptom);
        };
        Bug bug{shrink(failure, contestant_, counts, plan_.patience.shrinking, stop_), run_};
        bug.symptom = symptomOf(bug.shrunk.failure);
        if (bug.shrunk.failure.hasAnswered()) {
            gatherEvidence();
            bug.cause = diagnosis_.causeOf(bug.shrunk.failure);
        }
        if (std::ranges::any_of(report_.bugs, [&](const Bug& known) {
                return bug.cause ? known.cause && known.cause->mistake.name == bug.cause->mistake.name
                                 : known.symptom == bug.symptom;
            }))
            return;
        report_.bugs.push_back(bug);
        if (plan_.found)
            plan_.found(bug);
        if (isFirst)
            sinceFirstBug_ = {};
    }

    const StressPlan& plan_;
    const Stop& stop_;
    const Contestant contestant_;
    Probes probes_;
    Diagnosis diagnosis_;
    std::deque<Attempt> waiting_; ///< were run ahead, as evidence
    QSet<QString> seen_;
    StressReport report_;
    Stopwatch sinceFirstBug_;
    int run_ = 0;
    int failures_ = 0;
};

} // namespace

QString Bug::summary() const {
    const QString sentence =
        shrunk.minimal ? Tr::tr("Puzzle %1 failed, and was made smaller in %n step(s). One step more, and "
                                "this failure is gone.",
                                nullptr, shrunk.steps)
                       : Tr::tr("Puzzle %1 failed. Making it smaller was cut short after %n step(s).",
                                nullptr, shrunk.steps);
    return sentence.arg(run);
}

QString StressReport::summary() const {
    return bugs.empty() ? Tr::tr("The program answered %n easy puzzle(s) correctly.", nullptr, passed)
                        : Tr::tr("%n kind(s) of failure found.", nullptr, static_cast<int>(bugs.size()));
}

Result<StressReport> stress(const Examiner& examiner, const Contestant& contestant, const StressPlan& plan,
                            const Stop& stop) {
    return Tester(examiner, contestant, plan, stop).run();
}

Result<void> saveFailure(const Attempt& failure, const QString& folder, const QString& name) {
    return writeFiles(folder, {{name + ".in", failure.test.puzzle->text().toUtf8()},
                               {name + ".ans", failure.test.answer().toUtf8()},
                               {name + ".out", failure.output}});
}

} // namespace huisu::judge
