#include "core/judge/probes.h"

#include <list>

namespace huisu::judge {

namespace {

constexpr int kWarmUp = 8;
/// Within this many runs the probes reach their full size, and each mistake meets several traps.
constexpr int kOpening = 200;

} // namespace

Probes::Probes(const Examiner& examiner, std::uint64_t seed, const Stop& stop)
    : generator_(*Generator::create(examiner, {}, stop)),
      mistakes_(seededMistakesOf(examiner)),
      random_(seed) {}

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

Result<Attempt> tryAtFullSize(const Examiner& examiner, const Contestant& contestant, std::uint64_t seed,
                              const Stop& stop) {
    constexpr int kPuzzles = 6;
    const Generator generator = *Generator::create(examiner, {{"contest", {}}}, stop);
    Random random(seed);
    std::optional<Attempt> slowest;
    for (int made = 0; made < kPuzzles; ++made) {
        Result<Attempt> attempt = generator.make({.level = kTopLevel}, random).and_then(contestant);
        if (!attempt || !attempt->judgement.isRight())
            return attempt;
        if (!slowest || attempt->usage.cpuSeconds > slowest->usage.cpuSeconds)
            slowest = *attempt;
    }
    return *slowest;
}

const Examiner& recognise(const std::vector<const Examiner*>& examiners, const Contestant& contestant,
                          const Stop& stop) {
    constexpr int kRounds = 12;
    std::list<Probes> series;
    for (const Examiner* examiner : examiners)
        series.emplace_back(*examiner, 1, stop);
    for (int round = 0; round < kRounds; ++round) {
        for (auto probes = series.begin(); probes != series.end();) {
            const auto attempt = probes->next().and_then(contestant);
            if (attempt && attempt->judgement.isRight() && attempt->test.solution)
                return attempt->test.examiner();
            const bool mayGoOn = attempt && attempt->judgement.grade != Grade::TimedOut;
            probes = mayGoOn ? std::next(probes) : series.erase(probes);
        }
    }
    return *examiners.front();
}

} // namespace huisu::judge
