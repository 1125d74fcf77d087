#include "core/judge/folder.h"
#include "core/judge/probes.h"
#include "core/judge/stress.h"
#include "core/judge/suite.h"
#include "tests/core/judge/support.h"

#include <gtest/gtest.h>

namespace huisu::test {
namespace {

constexpr judge::Patience kEndless{kAnHour, kAnHour, kAnHour};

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
    const auto report = judge::stress(examiner, program.contestant(kNeverStop),
                                      {.seed = 7, .runs = 200, .patience = kEndless}, kNeverStop)
                            .value();
    ASSERT_EQ(report.bugs.size(), 1U);
    const judge::Bug& bug = report.bugs.front();
    const judge::Case& smallest = bug.shrunk.failure.test;
    EXPECT_FALSE(passes(smallest));
    EXPECT_TRUE(bug.shrunk.minimal);
    for (const PuzzlePtr& step : examiner.simpler(smallest)) {
        const judge::Case test = judge::Case::solve(step).value();
        const bool keepsPromise = !examiner.promisesOneSolution || test.hasOneSolution({});
        EXPECT_TRUE(!keepsPromise || passes(test)) << step->text().toStdString();
    }
    EXPECT_EQ(bug.cause.value().mistake.name, flaw);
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
    const auto report =
        judge::stress(examinerNamed(GetParam()), givesUp, {.patience = kEndless}, kNeverStop).value();
    ASSERT_EQ(report.bugs.size(), 1U);
    EXPECT_FALSE(report.bugs.front().cause);
}

TEST_P(EachPuzzle, AProgramIsRecognisedByWhatItSolves) {
    std::vector<const judge::Examiner*> all;
    for (const Kind* kind : allKinds())
        all.push_back(&kind->examiner());
    const judge::Program program = contestantWith(GetParam(), "none", 5);
    EXPECT_EQ(judge::recognise(all, program.contestant(kNeverStop), kNeverStop).kind.id(), GetParam());
}

TEST_P(EachPuzzle, AContestSuiteIsWithinReachAndCatchesEveryMistake) {
    const judge::Examiner& examiner = examinerNamed(GetParam());
    Random random(4);
    const judge::Suite suite =
        judge::makeSuite(patientGenerator(examiner, {{"contest", {}}}), 20, random).value();
    EXPECT_TRUE(suite.uncaught.empty());
    const std::uint64_t reach = examiner.contestNodes;
    for (const judge::SuiteTest& entry : suite.tests)
        EXPECT_LE(entry.test.textbookNodes(reach + 1, {}, true), reach);
}

INSTANTIATE_TEST_SUITE_P(Stress, EachPuzzle, testing::Values("mayan", "cryptarithm", "sudoku"));

TEST(Shrinking, SaysWhereItsTimeRanOut) {
    const auto givesUp = [](const judge::Case& test) { return judge::Attempt{test, test.check("-1"), "-1"}; };
    const auto anyFailure = [](const judge::Attempt&) { return true; };
    const auto shrunkIn = [&](double seconds) {
        return judge::shrink(givesUp(caseOf(kMayanSample)), givesUp, anyFailure, seconds, kNeverStop);
    };
    EXPECT_FALSE(shrunkIn(0).minimal);
    EXPECT_TRUE(shrunkIn(kAnHour).minimal);
}

QStringList causesFoundIn(const QString& puzzle, const judge::Contestant& contestant) {
    const judge::StressReport report =
        judge::stress(examinerNamed(puzzle), contestant, {.runs = 200, .patience = kEndless}, kNeverStop)
            .value();
    QStringList names;
    for (const judge::Bug& bug : report.bugs)
        names << (bug.cause ? bug.cause->mistake.name : "none");
    names.sort();
    return names;
}

TEST(Diagnosis, TryingLeftFirstIsNotTakenForSkippingEqualSwaps) {
    EXPECT_EQ(causesFoundIn("mayan", contestantWith("mayan", "left-first").contestant(kNeverStop)),
              QStringList("left-first"));
}

TEST(Diagnosis, MinusOnesStandForNoSolution) {
    const judge::Program program = contestantWith("cryptarithm", "top-column-cut");
    const auto printsItsArray = [&](const judge::Case& test) {
        return program.run(test, kNeverStop).map([&](judge::Attempt attempt) {
            if (attempt.output.trimmed() == "-1")
                attempt.judgement = test.check(attempt.output = "-1 -1 -1");
            return attempt;
        });
    };
    EXPECT_EQ(causesFoundIn("cryptarithm", printsItsArray), QStringList("top-column-cut"));
}

TEST(Diagnosis, TwoMistakesAreFoundInOneRun) {
    const judge::Program first = contestantWith("sudoku", "first-completion");
    const judge::Program second = contestantWith("sudoku", "zero-for-none");
    const auto makesBoth = [&](const judge::Case& test) {
        return (test.solution ? first : second).run(test, kNeverStop);
    };
    EXPECT_EQ(causesFoundIn("sudoku", makesBoth), QStringList({"first-completion", "zero-for-none"}));
}

TEST(Diagnosis, InAFolderOnlyTheTestsThatItExplainsGetACause) {
    const QTemporaryDir folder;
    ASSERT_TRUE(
        writeFiles(folder.path(), {{"1.in", "2\n1 0\n1 1 0\n0\n0\n0\n"}, {"2.in", kMayanSample.toUtf8()}}));
    const judge::Program program = contestantWith("mayan", "equal-swaps");
    const auto hangsOnSample = [&](const judge::Case& test) -> Result<judge::Attempt> {
        if (test.puzzle->text() == kMayanSample)
            return judge::Attempt{test, {judge::Grade::TimedOut}};
        return program.run(test, kNeverStop);
    };
    const auto read = [](const QString& path) { return readCase(path, {}, {}); };
    const auto report =
        judge::runFolder(folder.path(), read, hangsOnSample, [](const auto&) {}, kNeverStop).value();
    EXPECT_EQ(report.tests.at(0).cause.value().mistake.name, "equal-swaps");
    EXPECT_FALSE(report.tests.at(1).cause);
}

} // namespace
} // namespace huisu::test
