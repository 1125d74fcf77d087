#pragma once

#include "core/judge/diagnosis.h"
#include "core/judge/generator.h"
#include "core/judge/program.h"

namespace huisu::judge {

struct Shrunk {
    Attempt failure;
    int steps = 0;
    bool minimal = false; ///< no further step keeps it failing; false where shrinking was cut short
};

/// Simplifies a failing puzzle step by step, for as long as the program goes on failing in a way that
/// `counts`.
Shrunk shrink(Attempt failure, const Contestant& contestant,
              const std::function<bool(const Attempt&)>& counts, const Stop& stop);

inline constexpr int kDefaultRuns = 1000;
inline constexpr int kMostRuns = 100'000'000;

/// The seeded series of puzzles that a program is tested on. They keep to the contest's limits and start
/// tiny, most are solvable, and every so often one is a trap for the next of the usual mistakes.
class Probes {
public:
    Probes(const Examiner& examiner, std::uint64_t seed, const Stop& stop);
    Result<Case> next();

private:
    Generator generator_;
    std::vector<Mistake> mistakes_;
    Random random_;
    int made_ = 0;
    std::size_t traps_ = 0;
};

/// One way in which a program fails, on the smallest puzzle that was found for it.
struct Bug {
    Shrunk shrunk;
    int run = 0; ///< the one that first showed it, from 1
    QString symptom;
    std::optional<Suspicion> cause;

    /// How it was found.
    [[nodiscard]] QString summary() const;
};

struct StressPlan {
    std::uint64_t seed = 1;
    int runs = kDefaultRuns;
    /// Called before each run, with what is going on.
    std::function<void(const QString& status)> progress;
    std::function<void(const Bug&)> found;
    /// Tells wrong answers apart by more than their output, as by where the search went wrong.
    std::function<QString(const Attempt&)> symptomOf;
    double aftermathSeconds = 15; ///< how long further bugs are sought after the first
};

struct StressReport {
    int passed = 0; ///< the runs before the first failure; fewer than planned too where it was stopped
    std::vector<Bug> bugs;
    std::optional<Attempt> slowest; ///< of the right answers, by CPU time

    /// One sentence on how the test went.
    [[nodiscard]] QString summary() const;
};

/// Goes on for a while past the first failure, to find those of other kinds. Fails only where the program
/// cannot be run.
Result<StressReport> stress(const Examiner& examiner, const Contestant& contestant, const StressPlan& plan,
                            const Stop& stop);

/// Probes are small, and say little of speed. This is the program's first failure on a few puzzles of the
/// contest's size, or else its slowest run.
Result<Attempt> tryAtFullSize(const Examiner& examiner, const Contestant& contestant, std::uint64_t seed,
                              const Stop& stop);

/// The first of these of which the program solves a tiny puzzle, or else the first of all.
const Examiner& recognise(const std::vector<const Examiner*>& examiners, const Contestant& contestant,
                          const Stop& stop);

/// Writes NAME.in, NAME.ans and NAME.out.
Result<void> saveFailure(const Attempt& failure, const QString& folder, const QString& name);

} // namespace huisu::judge
