// Measures the solvers: against a peer program, puzzle by puzzle, or technique by technique.

#include "app/common/console.h"
#include "app/common/search_options.h"
#include "core/io/files.h"
#include "core/runner/comparison.h"
#include "tests/bench/packs.h"
#include "tests/bench/race.h"

#include <QFileInfo>

#include <cstdio>

namespace huisu::bench {

namespace {

using Pack = std::vector<PuzzlePtr>;

Result<Pack> loadPack(const QString& name, const ReadOptions& how) {
    const auto seed = numberOption(how.options, "seed", 0, std::numeric_limits<int>::max());
    const auto count = numberOption(how.options, "puzzles", 1, 1'000'000);
    if (!seed || !count)
        return failure(seed ? count.error() : seed.error());
    if (packNames().contains(name))
        return makePack(name, seed->value_or(1), *count);
    const auto source = readSourceFile(name, how);
    if (!source)
        return failure(source.error());
    Pack pack;
    for (const Entry& entry : source->entries) {
        if (!entry.puzzle)
            return failure(entry.puzzle.error());
        pack.push_back(*entry.puzzle);
    }
    return pack;
}

void timeEachPuzzle(const Pack& pack, const Limits& limits) {
    std::vector<Outcome> outcomes;
    for (const PuzzlePtr& puzzle : pack)
        outcomes.push_back(puzzle->solve({puzzle->kind().techniquesOf(Strategy::Fast)}, limits));
    std::ranges::sort(outcomes, {}, &Outcome::seconds);
    std::printf("%zu puzzles, %td solved, %td stopped: median %.3f ms, worst %.3f ms\n", pack.size(),
                std::ranges::count(outcomes, Status::Solved, &Outcome::status),
                std::ranges::count(outcomes, Status::Stopped, &Outcome::status),
                outcomes[outcomes.size() / 2].seconds * 1000, outcomes.back().seconds * 1000);
}

void weighTechniques(const Pack& pack, const Limits& limits) {
    const Kind& kind = pack.front()->kind();
    std::puts("| Techniques | Nodes | ms | Hit the limit |\n|---|--:|--:|--:|");
    const TechniqueSet fast = kind.techniquesOf(Strategy::Fast);
    std::vector<Trial> trials;
    for (const Strategy strategy : {Strategy::Textbook, Strategy::Skilled, Strategy::Fast})
        trials.push_back(
            {kStrategyNames[static_cast<std::size_t>(strategy)], {}, kind.techniquesOf(strategy)});
    for (const Technique& technique : kind.techniques()) {
        const bool isOn = fast.has(technique);
        if (std::ranges::any_of(pack, [&](const PuzzlePtr& puzzle) { return puzzle->canUse(technique); }))
            trials.push_back(
                {QString(isOn ? "without-" : "with-") + technique.name, {}, fast.with(technique, !isOn)});
    }
    for (const Trial& trial : trials) {
        Outcome sum;
        int stopped = 0;
        for (const PuzzlePtr& puzzle : pack) {
            const Outcome outcome = puzzle->solve({trial.techniques}, limits);
            sum.tally += outcome.tally;
            sum.seconds += outcome.seconds;
            stopped += outcome.status == Status::Stopped ? 1 : 0;
        }
        printOut(
            QString("| %1 | %2 | %3 | %4 |\n")
                .arg(trial.name, QLocale(QLocale::English).toString(static_cast<qulonglong>(sum.tally.nodes)))
                .arg(sum.seconds * 1000, 0, 'f', 1)
                .arg(stopped));
    }
}

int run(const QStringList& commandLine) {
    Arguments arguments("race|tail|techniques|print PACK [OPTION...]",
                        "race times whole processes, tail each puzzle, and techniques each technique.\n"
                        "PACK is a file of puzzles, or one of these, made afresh: " +
                            packNames().join(' '));
    arguments.add({{"peer", "COMMAND", "a solver that reads the pack on standard input"},
                   {"seed", "S", "of a fresh pack"},
                   {"puzzles", "K", "the size of a fresh pack"},
                   {"time-limit", "SECONDS", "for each puzzle"}});
    addPuzzleOptions(arguments);
    const auto proceed = arguments.parse(commandLine);
    if (!proceed || !*proceed)
        return proceed ? Success : complain(proceed.error());
    const QString name = arguments.positional().value(1);
    const auto pack =
        readOptionsOf(arguments).and_then([&](const ReadOptions& how) { return loadPack(name, how); });
    const auto seconds = secondsOption(arguments.options(), "time-limit");
    if (!pack || !seconds)
        return complain(pack ? seconds.error() : pack.error(), name);

    const QString mode = arguments.positional().front();
    if (mode == "race")
        return race(*pack, arguments.options().value("peer")) ? Success : 1;
    if (mode == "tail")
        timeEachPuzzle(*pack, {.seconds = *seconds});
    else if (mode == "techniques")
        weighTechniques(*pack, {.seconds = *seconds});
    else if (mode == "print")
        printOut(textOf(*pack));
    else
        return complain({"see --help"});
    return Success;
}

} // namespace

} // namespace huisu::bench

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return huisu::bench::run(QCoreApplication::arguments().mid(1));
}
