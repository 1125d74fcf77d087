#include "core/judge/probes.h"
#include "core/judge/suite.h"
#include "core/puzzles/cryptarithm/cryptarithm.h"
#include "core/puzzles/mayan/mayan.h"
#include "core/puzzles/sudoku/sudoku.h"
#include "tests/core/judge/support.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <gtest/gtest.h>

namespace huisu::test {
namespace {

judge::Case generated(const QString& puzzle, const Options& wishes, std::uint64_t seed) {
    Random random(seed);
    return patientGenerator(examinerNamed(puzzle), wishes).any(random).value();
}

judge::Suite suiteOf(const QString& puzzle, std::uint64_t seed) {
    Random random(seed);
    return judge::makeSuite(patientGenerator(examinerNamed(puzzle)), 20, random).value();
}

bool keepsContestLimits(const judge::Case& test) {
    const QString text = test.puzzle->text();
    if (!QRegularExpression(R"(\A([0-9A-Z]+( [0-9]+)*\n)+\z)").match(text).hasMatch() ||
        !test.puzzle->options().isEmpty())
        return false;
    if (test.puzzle->kind().id() == "sudoku")
        return text.count('0') <= 81 - 24;
    if (test.puzzle->kind().id() == "cryptarithm")
        return test.hasOneSolution({}) && QSet<QChar>(text.begin() + text.indexOf('\n'), text.end()).size() ==
                                              text.section('\n', 0, 0).toInt() + 1;
    const bool hasRun = std::ranges::any_of(
        test.puzzle->problems(), [](const Problem& problem) { return problem.message.contains("run"); });
    return text.section('\n', 0, 0).toInt() <= 5 && !text.contains(QRegularExpression("1[1-9]")) && !hasRun;
}

TEST(Suite, MeasuringHeedsTheStop) {
    const judge::Case hard{.puzzle = examinerNamed("mayan").kind.examples().back().puzzle};
    Stop stop;
    EXPECT_EQ(judge::SuiteTest::measure(hard, stop).nodes, judge::kSuiteNodeCap);
    stop.request();
    EXPECT_LT(judge::SuiteTest::measure(hard, stop).nodes, judge::kSuiteNodeCap);
}

TEST(Generator, SuitesAreGradedAndKeepToTheContest) {
    for (const char* puzzle : {"mayan", "cryptarithm", "sudoku"}) {
        const judge::Suite suite = suiteOf(puzzle, 3);
        QSet<QString> texts;
        for (const judge::SuiteTest& entry : suite.tests) {
            EXPECT_TRUE(keepsContestLimits(entry.test)) << entry.test.puzzle->text().toStdString();
            texts << entry.test.puzzle->text();
        }
        EXPECT_EQ(texts.size(), 20);
        EXPECT_TRUE(std::ranges::is_sorted(suite.tests, {}, &judge::SuiteTest::nodes));
        EXPECT_LT(suite.tests.front().nodes, 100U);
        EXPECT_GT(suite.tests.back().nodes, 300'000U);
    }
}

TEST(Generator, ProbesKeepToTheContest) {
    for (const Kind* kind : allKinds()) {
        const judge::Examiner* examiner = &kind->examiner();
        judge::Probes probes(*examiner, 5, kNeverStop);
        for (int run = 0; run < 250; ++run) {
            const judge::Case test = probes.next().value();
            ASSERT_TRUE(keepsContestLimits(test)) << test.puzzle->text().toStdString();
        }
    }
}

/// Published seeds must keep their puzzles, on every platform.
TEST(Generator, ASeedGivesTheSameBytes) {
    QString texts;
    for (const char* puzzle : {"mayan", "cryptarithm", "sudoku"}) {
        for (int seed = 1; seed <= 5; ++seed)
            texts += generated(puzzle, {}, seed).puzzle->text();
    }
    EXPECT_EQ(
        QCryptographicHash::hash(texts.toUtf8(), QCryptographicHash::Sha256).toHex().left(16).toStdString(),
        "fadd45ad47fa1e90");
}

TEST(Generator, BoardsNeedExactlyTheirMoves) {
    const std::vector<Options> rules{
        {}, {{"size", "7x9"}, {"vertical", {}}, {"fewest", {}}}, {{"size", "10x6"}}};
    for (int moves = 2; moves <= 6; ++moves) {
        Options wishes = rules[moves % rules.size()];
        const Options asked = wishes;
        wishes.insert({{"moves", QString::number(moves)}, {"blocks", "21"}, {"solvable", {}}});
        const judge::Case test = generated("mayan", wishes, moves);
        mayan::Level level = mayan::levelOf(*test.puzzle);
        EXPECT_EQ(test.puzzle->options(), asked);
        EXPECT_EQ(mayan::countOf(level.board.occupied()), 21);
        EXPECT_EQ(std::ssize(test.solution.value().values), 3 * moves);
        level.moves = moves - 1;
        level.fewest = true;
        EXPECT_EQ(mayan::makePuzzle(level)->solveFast().status, Status::Unsolvable);
    }
}

TEST(Generator, GrantsOutcomeAndDifficulty) {
    for (const char* puzzle : {"mayan", "cryptarithm", "sudoku"}) {
        SCOPED_TRACE(puzzle);
        EXPECT_FALSE(generated(puzzle, {{"unsolvable", {}}}, 1).solution);
        EXPECT_TRUE(generated(puzzle, {{"unique", {}}}, 2).hasOneSolution({}));
        for (const judge::Difficulty& difficulty : judge::difficulties()) {
            const auto nodes = static_cast<int>(
                generated(puzzle, {{"difficulty", difficulty.name}}, 3).textbookNodes(1'000'001, {}));
            EXPECT_GE(nodes, difficulty.fewestNodes);
            EXPECT_LE(nodes, difficulty.mostNodes.value_or(nodes));
        }
    }
}

TEST(Generator, GrantsSizes) {
    for (const int givens : {5, 17, 24, 80, 81}) {
        for (const char* outcome : {"solvable", "unsolvable"}) {
            const judge::Case test =
                generated("sudoku", {{"givens", QString::number(givens)}, {outcome, {}}}, givens);
            EXPECT_EQ(sudoku::filledCount(sudoku::givensOf(*test.puzzle)), givens);
        }
    }
    for (const int base : {2, 9, 26})
        EXPECT_EQ(
            cryptarithm::sumIn(*generated("cryptarithm", {{"base", QString::number(base)}}, 1).puzzle).base,
            base);
    const judge::Case equation = generated("cryptarithm", {{"addends", "4"}, {"base", "12"}}, 1);
    EXPECT_EQ(equation.puzzle->text().count('+'), 3);
    EXPECT_TRUE(caseOf(equation.puzzle->text(), {{"base", "12"}}).check(equation.answer()).isRight());
}

TEST(Generator, RefusesImpossibleWishes) {
    const std::vector<std::pair<QString, Options>> impossible{
        {"sudoku", {{"givens", "16"}, {"unique", {}}}},
        {"sudoku", {{"givens", "0"}, {"unsolvable", {}}}},
        {"sudoku", {{"unique", {}}, {"unsolvable", {}}}},
        {"mayan", {{"blocks", "36"}}},
        {"mayan", {{"difficulty", "hard"}, {"max-nodes", "10"}}},
        {"cryptarithm", {{"base", "27"}}}};
    for (const auto& [puzzle, wishes] : impossible)
        EXPECT_FALSE(judge::Generator::create(examinerNamed(puzzle), wishes, kNeverStop));

    Random random(1);
    const auto hopeless = judge::Generator::create(examinerNamed("sudoku"),
                                                   {{"givens", "80"}, {"difficulty", "hard"}}, kNeverStop, 1)
                              ->any(random);
    ASSERT_FALSE(hopeless);
    EXPECT_TRUE(hopeless.error().message.contains("ask for less"));
}

} // namespace
} // namespace huisu::test
