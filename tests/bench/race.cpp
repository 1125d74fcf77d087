#include "tests/bench/race.h"

#include "core/search/slicer.h"
#include "tests/bench/packs.h"

#include <QCoreApplication>
#include <QProcess>

#include <cstdio>

namespace huisu::bench {

namespace {

/// A whole process, start-up included.
struct Entrant {
    QStringList command;
    std::vector<double> times;
    QByteArrayList lines;

    /// Runs it once, and again until half a second has passed.
    void runRound(const QByteArray& input) {
        constexpr double kSeconds = 0.5;
        for (const Stopwatch round; round.seconds() < kSeconds;) {
            QProcess process;
            const Stopwatch watch;
            process.start(command.front(), command.mid(1));
            process.write(input);
            process.closeWriteChannel();
            process.waitForFinished(-1);
            times.push_back(watch.seconds());
            lines = process.readAllStandardOutput().split('\n');
        }
        std::ranges::sort(times);
    }

    [[nodiscard]] double median() const { return times[times.size() / 2]; }
};

QStringList ourCommandFor(const Puzzle& puzzle) {
    QStringList command{QCoreApplication::applicationDirPath() + "/huisu-cli", "solve"};
    const Options rules = puzzle.options();
    for (auto rule = rules.begin(); rule != rules.end(); ++rule)
        command << "--" + rule.key() + (rule.value().isEmpty() ? "" : '=' + rule.value());
    return command;
}

} // namespace

bool race(const std::vector<PuzzlePtr>& pack, const QString& peerCommand) {
    constexpr int kRounds = 5;
    constexpr double kPeerPatience = 30;
    Entrant together{ourCommandFor(*pack.front())};
    Entrant alone{together.command + QStringList("--threads=1")};
    Entrant peer{QProcess::splitCommand(peerCommand)};
    const QByteArray input = textOf(pack);
    // They take turns, since a shared machine's speed drifts.
    const Stopwatch watch;
    for (int round = 0; round < kRounds; ++round) {
        alone.runRound(input);
        together.runRound(input);
        if (!peerCommand.isEmpty() && (round == 0 || watch.seconds() < kPeerPatience))
            peer.runRound(input);
    }

    std::printf("one thread  %10.4f s\nall cores   %10.4f s  %.2fx\n", alone.median(), together.median(),
                alone.median() / together.median());
    bool agree = alone.lines == together.lines;
    if (!peerCommand.isEmpty()) {
        std::printf("peer        %10.4f s  %.1fx one thread; it gave up on %lld\n", peer.median(),
                    peer.median() / alone.median(), static_cast<long long>(peer.lines.count("stopped")));
        agree &=
            std::ranges::equal(peer.lines, alone.lines, [](const QByteArray& theirs, const QByteArray& ours) {
                return theirs == ours || theirs == "stopped";
            });
    }
    std::puts(agree ? "the answers agree" : "THE ANSWERS DIFFER");
    return agree;
}

} // namespace huisu::bench
