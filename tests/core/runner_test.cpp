#include "core/runner/batch.h"
#include "core/runner/job.h"
#include "core/runner/search_runner.h"
#include "tests/queens/queens.h"

#include <QCoreApplication>
#include <QTest>

#include <gtest/gtest.h>

#include <thread>

namespace huisu {

namespace {

class Runner : public testing::Test {
protected:
    static bool eventually(const std::function<bool()>& holds) { return QTest::qWaitFor(holds, 60'000); }

private:
    int argumentCount_ = 0;
    QCoreApplication application_{argumentCount_, nullptr};
};

int untilStopped(const Job::Run& run) {
    while (!run.stop().requested())
        std::this_thread::yield();
    return 1;
}

} // namespace

TEST_F(Runner, AStoppedJobDeliversAndAReplacedOneDoesNot) {
    Job job;
    std::vector<int> delivered;
    job.start(untilStopped, [&](int) { delivered.push_back(1); });
    job.start(untilStopped, [&](int) { delivered.push_back(2); });
    job.stop();
    ASSERT_TRUE(eventually([&] { return !job.isRunning(); }));
    EXPECT_EQ(delivered, std::vector{2});
}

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

} // namespace huisu
