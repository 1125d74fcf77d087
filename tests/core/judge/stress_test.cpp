#include "core/judge/stress.h"
#include "core/judge/suite.h"
#include "tests/core/judge/support.h"

#include <gtest/gtest.h>

namespace huisu::test {
namespace {

/// "PUZZLE FLAW"
class UsualMistake : public testing::TestWithParam<const char*> {
protected:
    const QString puzzle = QString(GetParam()).section(' ', 0, 0);
    const QString flaw = QString(GetParam()).section(' ', 1);
    const judge::Examiner& examiner = examinerNamed(puzzle);
    const judge::Program program = contestantWith(puzzle, flaw);

    [[nodiscard]] bool passes(const judge::Case& test) const {
        return program.run(test, kNeverStop).value().judgement.isRight();
    }
};

TEST_P(UsualMistake, IsFoundShrunkAndNamed) {
    const auto report =
        judge::stress(examiner, program.contestant(kNeverStop), {.seed = 7, .runs = 200}, kNeverStop).value();
    ASSERT_TRUE(report.counterExample);
    const judge::Case& smallest = report.counterExample->failure.test;
    EXPECT_FALSE(passes(smallest));
    EXPECT_TRUE(report.counterExample->minimal);
    for (const PuzzlePtr& step : examiner.simpler(smallest)) {
        const judge::Case test = judge::Case::solve(step).value();
        const bool keepsPromise = !examiner.promisesOneSolution || test.hasOneSolution({});
        EXPECT_TRUE(!keepsPromise || passes(test)) << step->text().toStdString();
    }
    ASSERT_EQ(report.suspicions.size(), 1U);
    EXPECT_EQ(report.suspicions.front().name, flaw);
}

TEST_P(UsualMistake, IsCaughtByASuiteOfTwenty) {
    static QMap<QString, judge::Suite> suites;
    if (!suites.contains(puzzle)) {
        Random random(11);
        suites[puzzle] = judge::makeSuite(patientGenerator(examiner), 20, random).value();
    }
    EXPECT_TRUE(suites[puzzle].uncaught.empty());
    EXPECT_TRUE(std::ranges::any_of(suites[puzzle].tests, [&](const judge::SuiteTest& entry) {
        return entry.nodes < judge::kSuiteNodeCap && !passes(entry.test);
    }));
}

INSTANTIATE_TEST_SUITE_P(Each, UsualMistake,
                         testing::Values("mayan equal-swaps", "mayan early-clear", "mayan crossing-runs",
                                         "mayan long-runs", "mayan right-edge", "mayan top-row",
                                         "mayan mid-air", "mayan no-cascade", "mayan full-column",
                                         "mayan one-based", "cryptarithm top-column-cut",
                                         "cryptarithm top-carry", "cryptarithm leading-zeros",
                                         "cryptarithm shared-digits", "sudoku first-completion",
                                         "sudoku givens-unscored", "sudoku zero-for-none",
                                         "sudoku givens-unchecked"));

class EachPuzzle : public testing::TestWithParam<const char*> {};

TEST_P(EachPuzzle, ARightSolverPassesAThousandMostlySolvableRuns) {
    const judge::Program program = contestantWith(GetParam(), "none");
    std::vector<judge::Case> fed;
    const auto recording = [&](const judge::Case& test) {
        return program.run(fed.emplace_back(test), kNeverStop);
    };
    const auto report = judge::stress(examinerNamed(GetParam()), recording, {}, kNeverStop).value();
    ASSERT_EQ(report.passed, 1000) << fed.back().puzzle->text().toStdString();
    EXPECT_GE(std::ranges::count_if(fed, [](const judge::Case& test) { return test.solution.has_value(); }),
              500);
    EXPECT_LT(fed.front().textbookNodes(1000, {}), 30U);
}

TEST_P(EachPuzzle, NoMistakeIsNamedForAProgramThatAlwaysGivesUp) {
    const auto givesUp = [](const judge::Case& test) { return judge::Attempt{test, test.check("-1"), "-1"}; };
    const auto report = judge::stress(examinerNamed(GetParam()), givesUp, {}, kNeverStop).value();
    EXPECT_TRUE(report.counterExample);
    EXPECT_TRUE(report.suspicions.empty());
}

INSTANTIATE_TEST_SUITE_P(Stress, EachPuzzle, testing::Values("mayan", "cryptarithm", "sudoku"));

} // namespace
} // namespace huisu::test
