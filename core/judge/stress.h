#pragma once

#include "core/judge/diagnosis.h"
#include "core/judge/shrinker.h"

namespace huisu::judge {

inline constexpr int kDefaultRuns = 1000;
inline constexpr int kMostRuns = 100'000'000;

/// One way in which a program fails, on the smallest puzzle that was found for it.
struct Bug {
    Shrunk shrunk;
    int run = 0; ///< the one that first showed it, from 1
    QString symptom;
    std::optional<Suspicion> cause;

    /// How it was found.
    [[nodiscard]] QString summary() const;
};

/// How many seconds go into each part of the work on a program that fails.
struct Patience {
    double shrinking = 20; ///< for each failure; only a slow program needs so long
    double evidence = 5;   ///< for the ordinary runs that a diagnosis compares with
    double aftermath = 15; ///< for seeking further bugs after the first
};

struct StressPlan {
    std::uint64_t seed = 1;
    int runs = kDefaultRuns;
    /// Called before each run, with what is going on.
    std::function<void(const QString& status)> progress;
    std::function<void(const Bug&)> found;
    /// Tells wrong answers apart by more than their output, as by where the search went wrong.
    std::function<QString(const Attempt&)> symptomOf;
    Patience patience;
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

/// Writes NAME.in, NAME.ans and NAME.out.
Result<void> saveFailure(const Attempt& failure, const QString& folder, const QString& name);

} // namespace huisu::judge
