#include "app/common/search_options.h"

#include "core/language/tr.h"
#include "core/puzzles/puzzles.h"
#include "core/runner/batch.h"

namespace huisu {

void addPuzzleOptions(Arguments& arguments) {
    arguments.add({"puzzle", kindIds().join('|'), Tr::tr("the kind of puzzle; otherwise it is detected")});
    for (const Kind* kind : allKinds())
        arguments.add(kind->options());
}

Result<ReadOptions> readOptionsOf(const Arguments& arguments) {
    const Options options = arguments.options();
    if (!options.contains("puzzle"))
        return ReadOptions{nullptr, options};
    return findKind(options["puzzle"]).map([&](const Kind* kind) { return ReadOptions{kind, options}; });
}

void SearchOptions::addTo(Arguments& arguments) {
    arguments.add({
        {"strategy", "plain|textbook|skilled|fast", Tr::tr("the set of techniques to search with")},
        {"with", "NAME", Tr::tr("turn one technique on; \"huisu-cli techniques\" lists them")},
        {"without", "NAME", Tr::tr("turn one technique off")},
        {"count", {}, Tr::tr("count the solutions")},
        {"time-limit", "SECONDS", Tr::tr("stop the search of each puzzle after this long")},
        {"threads", "N", Tr::tr("how many threads to use; by default one for each core")},
        {"memory", "MB",
         Tr::tr("the cap on the search's tables; by default %1").arg(kDefaultMemoryCap / kMegabyte)},
        {"portable", {}, Tr::tr("leave the processor's BMI2 and AVX2 unused")},
    });
}

Result<SearchOptions> SearchOptions::of(const Arguments& arguments) {
    constexpr int kMostThreads = 1024;
    constexpr int kMostMegabytes = 1 << 20;
    const Options options = arguments.options();
    const auto strategy = choiceOption(options, "strategy", {kStrategyNames.begin(), kStrategyNames.end()});
    const auto threads = numberOption(options, "threads", 1, kMostThreads);
    const auto megabytes = numberOption(options, "memory", 1, kMostMegabytes);
    for (const auto& value : {strategy, threads, megabytes}) {
        if (!value)
            return failure(value.error());
    }
    return secondsOption(options, "time-limit").map([&](std::optional<double> seconds) {
        return SearchOptions{.strategy =
                                 *strategy ? std::optional(static_cast<Strategy>(**strategy)) : std::nullopt,
                             .with = arguments.values("with"),
                             .without = arguments.values("without"),
                             .counting = options.contains("count"),
                             .memoryCap = *megabytes ? **megabytes * kMegabyte : kDefaultMemoryCap,
                             .portable = options.contains("portable"),
                             .timeLimit = seconds,
                             .threads = threads->value_or(coreCount())};
    });
}

Result<Settings> SearchOptions::settingsFor(const Kind& kind, TechniqueSet usual) const {
    TechniqueSet techniques = strategy ? kind.techniquesOf(*strategy) : usual;
    for (const QString& name : with + without) {
        const auto technique = kind.findTechnique(name);
        if (!technique)
            return failure(technique.error());
        techniques = techniques.with(*technique, !without.contains(name));
    }
    return Settings{techniques, counting, memoryCap, portable};
}

} // namespace huisu
