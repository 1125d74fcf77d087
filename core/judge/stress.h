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

/// Simplifies a failing puzzle step by step, for as long as the program goes on failing.
Shrunk shrink(Attempt failure, const Contestant& contestant, const Stop& stop);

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

struct StressPlan {
    std::uint64_t seed = 1;
    int runs = kDefaultRuns;
    /// Called before each run, with the number passed and whether a failure is now being shrunk.
    std::function<void(int passed, bool shrinking)> progress;

    [[nodiscard]] QString status(int passed, bool shrinking) const;
};

struct StressReport {
    int passed = 0; ///< the runs before the first failure; fewer than planned too where it was stopped
    std::optional<Shrunk> counterExample;
    std::vector<Suspicion> suspicions;

    /// One sentence on how the test went.
    [[nodiscard]] QString summary() const;
};

/// Fails only where the program cannot be run.
Result<StressReport> stress(const Examiner& examiner, const Contestant& contestant, const StressPlan& plan,
                            const Stop& stop);

/// Writes failing.in, failing.ans and failing.out.
Result<void> saveFailure(const Attempt& failure, const QString& folder);

} // namespace huisu::judge
