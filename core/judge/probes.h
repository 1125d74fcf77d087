#pragma once

#include "core/judge/generator.h"
#include "core/judge/program.h"

namespace huisu::judge {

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

/// Probes are small, and say little of speed. This is the program's first failure on a few puzzles of the
/// contest's size, or else its slowest run.
Result<Attempt> tryAtFullSize(const Examiner& examiner, const Contestant& contestant, std::uint64_t seed,
                              const Stop& stop);

/// The first of these of which the program solves a tiny puzzle, or else the first of all.
const Examiner& recognise(const std::vector<const Examiner*>& examiners, const Contestant& contestant,
                          const Stop& stop);

} // namespace huisu::judge
