#include "core/judge/generator.h"

#include "core/language/tr.h"

#include <algorithm>

namespace huisu::judge {

namespace {

constexpr int kLargestMeasure = 50'000'000;
/// A probe looks for wrong answers, so a right but plain solver must not run out of time on it.
constexpr int kMostProbeNodes = 20'000;

auto cannotBoth(const QString& one, const QString& other) {
    return failure(Tr::tr("--%1 and --%2 contradict each other").arg(one, other));
}

} // namespace

std::vector<Difficulty> difficulties() {
    return {{"trivial", Tr::tr("Trivial: under 100 nodes"), 0, 99},
            {"easy", Tr::tr("Easy: under 10,000 nodes"), 100, 9'999},
            {"medium", Tr::tr("Medium: under a million nodes"), 10'000, 999'999},
            {"hard", Tr::tr("Hard: a million nodes or more"), 1'000'000, std::nullopt}};
}

std::vector<OptionSpec> commonWishes() {
    return {{"solvable", {}, Tr::tr("only puzzles that have a solution")},
            {"unsolvable", {}, Tr::tr("only puzzles that have none")},
            {"unique", {}, Tr::tr("only puzzles that have exactly one")},
            {"difficulty", "trivial|easy|medium|hard",
             Tr::tr("the textbook search takes under 100 nodes, under 10,000, under a million, or more")},
            {"contest",
             {},
             Tr::tr("only puzzles that a right textbook solver answers within the contest's time limit")},
            {"min-nodes", "N", Tr::tr("the textbook search takes at least this many nodes")},
            {"max-nodes", "N", Tr::tr("the textbook search takes at most this many nodes")}};
}

Result<Generator> Generator::create(const Examiner& examiner, const Options& wishes, const Stop& stop,
                                    int secondsEach) {
    Generator generator(examiner, stop, secondsEach);
    return generator.readCommonWishes(wishes)
        .and_then([&] { return examiner.drafter(wishes); })
        .map([&](Drafter drafter) {
            generator.drafter_ = std::move(drafter);
            return generator;
        });
}

Result<void> Generator::readCommonWishes(const Options& wishes) {
    const bool unsolvable = wishes.contains("unsolvable");
    for (const char* name : {"solvable", "unique"}) {
        if (unsolvable && wishes.contains(name))
            return cannotBoth(name, "unsolvable");
    }
    unique_ = wishes.contains("unique") || (examiner_->promisesOneSolution && !unsolvable);
    if (unsolvable || unique_ || wishes.contains("solvable"))
        solvable_ = !unsolvable;

    Difficulty range;
    if (wishes.contains("difficulty")) {
        const std::vector<Difficulty> all = difficulties();
        const auto named = std::ranges::find(all, wishes["difficulty"], &Difficulty::name);
        if (named == all.end())
            return failure(Tr::tr("--difficulty takes trivial, easy, medium or hard, not \"%1\"")
                               .arg(wishes["difficulty"]));
        range = *named;
    }
    const auto fewest = numberOption(wishes, "min-nodes", 1, kLargestMeasure);
    const auto most = numberOption(wishes, "max-nodes", 1, kLargestMeasure);
    if (!fewest || !most)
        return failure(fewest ? most.error() : fewest.error());
    fewestNodes_ = std::max(fewest->value_or(0), range.fewestNodes);
    mostNodes_ = range.mostNodes;
    if (*most)
        mostNodes_ = std::min(**most, mostNodes_.value_or(**most));
    const char* lowerBound = *fewest ? "min-nodes" : "difficulty";
    if (mostNodes_ && *mostNodes_ < fewestNodes_)
        return cannotBoth(lowerBound, *most ? "max-nodes" : "difficulty");
    forContest_ = wishes.contains("contest");
    if (forContest_ && fewestNodes_ > examiner_->contestNodes)
        return cannotBoth(lowerBound, "contest");
    return {};
}

Result<Case> Generator::any(Random& random) const {
    return make({.level = random.between(kTopLevel / 2, kTopLevel)}, random);
}

Result<Case> Generator::make(Sketch sketch, Random& random) const {
    constexpr int kLevelStep = 5;
    constexpr int kMissesBeforeRoaming = 100;
    const Deadline deadline(*stop_, secondsEach_);
    for (int misses = 0;;) {
        const std::optional<Case> test = draw(sketch, random, deadline);
        const auto difficulty =
            test ? compareDifficulty(*test, sketch.probing, deadline) : std::strong_ordering::equal;
        if (const auto goOn = deadline.mayGoOn(); !goOn)
            return failure(goOn.error());
        if (test && difficulty == 0)
            return *test;

        if (test) {
            sketch.level += difficulty < 0 ? kLevelStep : -kLevelStep;
        } else if (++misses > kMissesBeforeRoaming) {
            // The wishes may allow nothing at this level, or nothing with this outcome.
            sketch.level = random.between(0, kTopLevel);
            sketch.solvable = sketch.solvable != random.percent(2);
        }
        sketch.level = std::clamp(sketch.level, 0, kTopLevel);
    }
}

Result<std::optional<Case>> Generator::trap(const Mistake& mistake, Random& random) const {
    constexpr int kEffort = 20'000;
    constexpr int kCostOfImitating = 10;
    constexpr int kCostOfGivingUp = kEffort / 10;
    const Deadline deadline(*stop_, secondsEach_);
    for (int effort = 0; effort < kEffort; ++effort) {
        const Sketch sketch{.level = random.below(kTopLevel / 2),
                            .solvable = random.percent(75),
                            .probing = true,
                            .aim = mistake.name};
        std::optional<Case> test = draw(sketch, random, deadline);
        const QStringList outputs = test ? mistake.imitate(*test) : QStringList();
        bool caught = !outputs.isEmpty() && std::ranges::none_of(outputs, [&](const QString& output) {
            return test->check(output).isRight();
        });
        if (test)
            effort += outputs.isEmpty() || caught ? kCostOfGivingUp : kCostOfImitating;
        caught = caught && compareDifficulty(*test, false, deadline) == 0;
        if (const auto goOn = deadline.mayGoOn(); !goOn)
            return failure(goOn.error());
        if (caught)
            return test;
    }
    return std::nullopt;
}

std::optional<Case> Generator::draw(Sketch sketch, Random& random, const Deadline& deadline) const {
    sketch.solvable = solvable_.value_or(sketch.solvable);
    sketch.unique = unique_;
    const PuzzlePtr puzzle = drafter_(sketch, random, deadline);
    if (!puzzle)
        return std::nullopt;
    const auto test = Case::solve(puzzle, deadline.limits());
    if (!test || test->solution.has_value() != sketch.solvable ||
        (unique_ && !test->hasOneSolution(deadline.limits())))
        return std::nullopt;
    return *test;
}

std::strong_ordering Generator::compareDifficulty(const Case& test, bool probing,
                                                  const Deadline& deadline) const {
    const std::uint64_t reach = examiner_->contestNodes;
    if (forContest_ && test.textbookNodes(reach + 1, deadline.limits(), true) > reach)
        return std::strong_ordering::greater;
    const std::optional<int> most = probing ? kMostProbeNodes : mostNodes_;
    if (!most && fewestNodes_ == 0)
        return std::strong_ordering::equal;
    const auto nodes =
        static_cast<int>(test.textbookNodes(most ? *most + 1 : fewestNodes_, deadline.limits()));
    return nodes <=> std::clamp(nodes, fewestNodes_, most.value_or(fewestNodes_));
}

} // namespace huisu::judge
