// Checks the solvers against the naive ones on fresh puzzles, with random techniques, threads and memory.

#include "app/common/arguments.h"
#include "app/common/console.h"
#include "core/search/slicer.h"
#include "tests/core/puzzles/cryptarithm/subjects.h"
#include "tests/core/puzzles/mayan/subjects.h"
#include "tests/core/puzzles/sudoku/subjects.h"

#include <QCoreApplication>
#include <QRandomGenerator>

namespace huisu::bench {

namespace {

using test::Subject;

constexpr int kUsualPuzzles = 240'000;
constexpr int kMostThreads = 4;

struct Score {
    int solvable = 0;
    int shared = 0; ///< puzzles on which several threads worked
    int wrong = 0;
};

/// Half are a named set, and the rest any set at all.
Settings anySettingsFor(const Kind& kind, Random& random) {
    Settings settings{kind.techniquesOf(random.percent(60) ? Strategy::Fast
                                                           : kStrategies[random.below(kStrategies.size())])};
    if (random.percent(50)) {
        for (const Technique& technique : kind.techniques())
            settings.techniques = settings.techniques.with(technique, random.percent(50));
    }
    constexpr std::size_t kSoonFull = 4096;
    settings.memoryCap = random.percent(20) ? kSoonFull : kDefaultMemoryCap;
    settings.portable = random.percent(20);
    return settings;
}

void check(const Subject& subject, int seed, Score& score) {
    Random random(seed);
    const PuzzlePtr puzzle = subject.randomPuzzle(random);
    const test::Truth truth = subject.naive(*puzzle);
    Settings settings = anySettingsFor(*subject.kind, random);
    SpareCores cores(random.below(kMostThreads));
    const Limits limits{.cores = &cores, .secondsAlone = 0};
    const Outcome answer = puzzle->solve(settings, limits);
    settings.counting = true;
    const Outcome count = puzzle->solve(settings, limits);

    score.solvable += truth.solutions > 0 ? 1 : 0;
    score.shared += answer.threads > 1 || count.threads > 1 ? 1 : 0;
    if (const QString fault = faultOf(*puzzle, answer, count, truth); !fault.isEmpty()) {
        ++score.wrong;
        printError(QString("seed %1: %2\n%3\n").arg(seed).arg(fault, puzzle->text()));
    }
}

/// Each kind has the same share of the puzzles, which its subjects divide. Returns how many were wrong.
int checkAll(int puzzles, int firstSeed) {
    const std::array kinds{test::mayanSubjects(), test::cryptarithmSubjects(), test::sudokuSubjects()};
    printOut(
        QString("Seeds from %1.\n\n| Puzzles | Checked | Solvable | On several threads | Wrong | Seconds |\n"
                "|---|--:|--:|--:|--:|--:|\n")
            .arg(firstSeed));
    int wrong = 0;
    for (const std::vector<Subject>& subjects : kinds) {
        const auto shares = static_cast<int>(kinds.size() * subjects.size());
        const int share = (puzzles + shares - 1) / shares;
        for (const Subject& subject : subjects) {
            const Stopwatch watch;
            Score score;
            for (int index = 0; index < share; ++index)
                check(subject, firstSeed + index, score);
            printOut(QString("| %1: %2 | %3 | %4 | %5 | %6 | %7 |\n")
                         .arg(subject.kind->id(), subject.name)
                         .arg(share)
                         .arg(score.solvable)
                         .arg(score.shared)
                         .arg(score.wrong)
                         .arg(qRound(watch.seconds())));
            wrong += score.wrong;
        }
    }
    return wrong;
}

Result<int> checkAsAsked(const Arguments& arguments) {
    constexpr int kLargest = 1'000'000'000;
    const auto puzzles = numberOption(arguments.options(), "puzzles", 1, kLargest);
    const auto seed = numberOption(arguments.options(), "seed", 0, kLargest);
    if (!puzzles || !seed)
        return failure(puzzles ? seed.error() : puzzles.error());
    const int firstSeed = seed->value_or(QRandomGenerator::global()->bounded(kLargest));
    return checkAll(puzzles->value_or(kUsualPuzzles), firstSeed) == 0 ? 0 : 1;
}

} // namespace

} // namespace huisu::bench

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    huisu::Arguments arguments("[OPTION...]",
                               "Solves and counts fresh puzzles, and fails where a naive solver differs.");
    arguments.add({{"puzzles", "K", QString("how many; %1 by default").arg(huisu::bench::kUsualPuzzles)},
                   {"seed", "S", "of the first puzzle of each row; by default a random one"}});
    return arguments.run(QCoreApplication::arguments().mid(1), huisu::bench::checkAsAsked);
}
