#include "core/documents/source.h"
#include "core/puzzles/puzzles.h"
#include "core/runner/batch.h"
#include "core/runner/comparison.h"
#include "core/runner/job.h"
#include "core/runner/search_runner.h"
#include "tests/core/puzzles/queens/queens.h"
#include "tests/support/spy_puzzle.h"
#include "tests/support/with_events.h"

#include <gtest/gtest.h>

#include <thread>

namespace huisu {

namespace {

using Runner = test::WithEvents;

Result<int> untilStopped(const Job::Run& run) {
    while (!run.stop().requested())
        std::this_thread::yield();
    return 1;
}

} // namespace

TEST_F(Runner, AStoppedJobDeliversAndAReplacedOneDoesNot) {
    Job job;
    std::vector<int> delivered;
    job.start(untilStopped, [&](const Result<int>&) { delivered.push_back(1); });
    job.start(untilStopped, [&](const Result<int>&) { delivered.push_back(2); });
    job.stop();
    ASSERT_TRUE(eventually([&] { return !job.isRunning(); }));
    EXPECT_EQ(delivered, std::vector{2});
}

TEST_F(Runner, ALackOfMemoryIsAFailureAndNoCrash) {
    const auto greedy = std::make_shared<test::SpyPuzzle>(queens::puzzleOfSize(4),
                                                          [](const Limits&) { throw std::bad_alloc(); });
    QStringList errors;
    Job job;
    job.start([&](const Job::Run&) { return Result<Outcome>(greedy->solveFast()); },
              [&](const Result<Outcome>& outcome) { errors << outcome.error().message; });
    SearchRunner runner;
    QObject::connect(&runner, &SearchRunner::failed,
                     [&](const Diagnostic& error) { errors << error.message; });
    runner.start(greedy, {});
    runner.travel(toEnd());
    ASSERT_TRUE(eventually([&] { return errors.size() == 2; }));
    EXPECT_EQ(errors, QStringList(2, "there is not enough memory"));

    std::vector<Report> reports{{greedy}, {queens::puzzleOfSize(4)}, {greedy}};
    std::vector<Status> statuses;
    solveAll(reports, {}, 2, [&](std::size_t index) { statuses.push_back(reports[index].outcome.status); });
    EXPECT_EQ(statuses, (std::vector{Status::Stopped, Status::Solved, Status::Stopped}));
    EXPECT_EQ(reports.front().failure.value().message, "there is not enough memory");
}

TEST_F(Runner, APeekGivesTheLatestStepAskedForAndLeavesTheViewAlone) {
    const PuzzlePtr puzzle = queens::puzzleOfSize(5);
    SearchRunner runner;
    std::vector<StepNumber> shown;
    std::vector<std::pair<StepNumber, QString>> peeked;
    QObject::connect(&runner, &SearchRunner::stepped, [&](const Snapshot& snapshot, bool arrived) {
        arrived ? shown.push_back(snapshot.step.number) : runner.travel(toStep(20));
    });
    QObject::connect(&runner, &SearchRunner::peeked,
                     [&](StepNumber step, const Scene& scene) { peeked.emplace_back(step, scene.sentence); });
    runner.start(puzzle, {});
    runner.travel(toStep(20));
    ASSERT_TRUE(eventually([&] { return !shown.empty(); }));
    runner.peek(7);
    runner.peek(2);
    ASSERT_TRUE(eventually([&] { return !peeked.empty(); }));
    EXPECT_EQ(peeked, (decltype(peeked){{2, "try [0 0]"}}));
    EXPECT_EQ(shown, std::vector<StepNumber>{20});
}

TEST_F(Runner, TheLastPuzzleOfABatchIsLeftAllCoresAndTheWholeCap) {
    constexpr int kThreads = 4;
    const auto last = std::make_shared<test::SpyPuzzle>(queens::puzzleOfSize(12), [](const Limits& limits) {
        while (*limits.searches > 1)
            std::this_thread::yield();
    });
    std::vector<Report> reports{{last, {.counting = true}}};
    reports.resize(kThreads + 2, {queens::puzzleOfSize(4)});
    solveAll(reports, {.secondsAlone = 0}, kThreads, [](std::size_t) {});
    EXPECT_EQ(reports.front().outcome.threads, kThreads);
    EXPECT_EQ(last->memoryCap(), kDefaultMemoryCap);
}

#ifdef Q_OS_LINUX
TEST_F(Runner, TheCountOfCoresHeedsTheAffinity) {
    std::jthread([] {
        cpu_set_t one;
        CPU_ZERO(&one);
        CPU_SET(sched_getcpu(), &one);
        ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
        EXPECT_EQ(coreCount(), 1);
    });
}
#endif

TEST_F(Runner, OnlyTheLatestRequestOfTheLatestSearchIsAnswered) {
    SearchRunner runner;
    std::vector<Snapshot> seen;
    QObject::connect(&runner, &SearchRunner::stepped,
                     [&](const Snapshot& snapshot) { seen.push_back(snapshot); });
    runner.start(queens::puzzleOfSize(16), {.counting = true});
    runner.travel(toEnd());
    runner.start(queens::puzzleOfSize(4), {});
    runner.travel(toStep(7));
    runner.travel(toStep(1));
    ASSERT_TRUE(eventually([&] { return !seen.empty(); }));
    ASSERT_EQ(seen.size(), 1U);
    EXPECT_EQ(seen.front().scene.sentence, "try [0]");
}

TEST_F(Runner, ABatchAnswersInOrderWhateverFinishesFirst) {
    std::vector<Report> reports;
    for (const int size : {10, 4, 0, 3, 8})
        reports.push_back({size > 0 ? queens::puzzleOfSize(size) : nullptr, {.counting = true}});
    std::vector<std::uint64_t> counts;
    solveAll(reports, {}, 3,
             [&](std::size_t index) { counts.push_back(reports[index].outcome.tally.solutions); });
    EXPECT_EQ(counts, (std::vector<std::uint64_t>{724, 2, 0, 0, 92}));
}

TEST(Comparison, ClimbsFromNoTechniqueToFastOneAtATime) {
    for (const Kind* kind : allKinds()) {
        const PuzzlePtr puzzle = kind->examples().front().puzzle;
        const std::vector<Trial> ladder = ladderOf(*puzzle, {});
        EXPECT_EQ(ladder.front().techniques, kind->techniquesOf(Strategy::Plain));
        std::vector<Strategy> reached;
        for (const Trial& trial : ladder) {
            if (!trial.completes)
                continue;
            reached.push_back(*trial.completes);
            EXPECT_EQ(puzzle->solve({trial.techniques}, {}).tally.nodes,
                      puzzle->solve({kind->techniquesOf(*trial.completes)}, {}).tally.nodes);
        }
        EXPECT_EQ(reached, (std::vector{Strategy::Textbook, Strategy::Skilled, Strategy::Fast}));
    }
}

TEST(Comparison, PassesOverTechniquesThatCannotActOnAProduct) {
    const PuzzlePtr product = readSource("AB * C = DE")->entries.front().puzzle.value();
    const TechniqueSet fast = product->kind().techniquesOf(Strategy::Fast);
    const std::vector<Trial> ladder = ladderOf(*product, fast);
    EXPECT_EQ(std::ranges::count(ladder, "with-spread", &Trial::name), 0);
    EXPECT_EQ(std::ranges::count(leavingOneOut(*product, fast), "without-spread", &Trial::name), 0);
    EXPECT_EQ(ladder.back().completes, Strategy::Fast);
    EXPECT_EQ(product->solve({ladder.back().techniques, true}, {}).tally.nodes,
              product->solve({fast, true}, {}).tally.nodes);
}

TEST(Comparison, ARatioSaysOnlyWhatIsKnown) {
    const auto run = [](std::uint64_t nodes, Status status = Status::Solved) {
        return Outcome{status, {}, {nodes}};
    };
    EXPECT_EQ(ratioText(run(10), run(521'234)), "52,000× fewer");
    EXPECT_EQ(ratioText(run(14), run(10)), "1.4× more");
    EXPECT_EQ(ratioText(run(7), run(7)), "the same");
    EXPECT_EQ(ratioText(run(10), run(2000, Status::Stopped)), "at least 200× fewer");
    EXPECT_EQ(ratioText(run(10, Status::Stopped), run(2000)), "");
}

} // namespace huisu
