#include "core/puzzles/sudoku/search/model.h"
#include "core/puzzles/sudoku/text/writer.h"
#include "tests/core/puzzles/sudoku/naive.h"
#include "tests/core/puzzles/sudoku/samples.h"

#include <QJsonArray>
#include <QJsonObject>
#include <gtest/gtest.h>

#include <numeric>

namespace huisu::sudoku {

namespace {

/// The best score, after the naive solver has confirmed that the grid given with it does score that.
int provenScore(const Grid& givens, const Settings& settings) {
    const Outcome outcome = makePuzzle(givens)->solve(settings, {});
    if (!outcome.solution)
        return -1;
    EXPECT_EQ(naive_sudoku::scoreOf(contestText(givens).toStdString(),
                                    contestText(gridOf(*outcome.solution)).toStdString()),
              outcome.solution->score);
    return outcome.solution->score;
}

TechniqueSet anyTechniques(Random& random) {
    TechniqueSet techniques;
    for (TechniqueId id = 0; id <= kTroubleFirst; ++id)
        techniques = techniques.with(id, random.percent(60));
    return techniques;
}

} // namespace

TEST(SudokuRules, SeventeenCellsDecideTheScore) {
    EXPECT_EQ(cellsWhere([](int cell) { return stake(cell) > 0; }).count(), 17U);
    Random random(1);
    for (int round = 0; round < 50; ++round) {
        const Grid grid = solvableGivens(random, kCells);
        int byStakes = kBaseScore;
        for (int cell = 0; cell < kCells; ++cell)
            byStakes += stake(cell) * grid[cell];
        EXPECT_EQ(byStakes, naive_sudoku::solve(contestText(grid).toStdString()).bestScore);
        EXPECT_EQ(byStakes, score(grid));
    }
}

/// The sum that Help gives.
TEST(SudokuRules, WholeUnitsMakeUpAllOfAWeightButItsStake) {
    constexpr std::array kTimes{0, 1, 2, 0, 0, 0, 2, 1, 0, 0, 1, 2, 0, 0,
                                0, 2, 1, 0, 4, 6, 4, 6, 9, 6, 4, 6, 4};
    EXPECT_EQ(45 * std::reduce(kTimes.begin(), kTimes.end()), kBaseScore);
    for (int cell = 0; cell < kCells; ++cell) {
        const auto [row, column, box] = unitsOf(cell);
        EXPECT_EQ(kTimes[row] + kTimes[column] + kTimes[box] + stake(cell), weight(cell)) << cell;
    }
}

TEST(SudokuSearch, TheEmptyGridScores2906) {
    EXPECT_EQ(provenScore({}, fastSettings()), 2906);
}

TEST(SudokuSearch, TriadsRefuteAGridThatDefeatsSingles) {
    const PuzzlePtr puzzle = makePuzzle(
        gridFrom(".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."));
    EXPECT_EQ(puzzle->solve(fastSettings(), {.nodes = 100}).status, Status::Unsolvable);
}

TEST(SudokuSearch, ClashingGivensAreAWarningWithNoSolution) {
    const PuzzlePtr puzzle = makePuzzle(gridFrom("5.........5"));
    ASSERT_EQ(puzzle->problems().size(), 1U);
    EXPECT_TRUE(puzzle->problems().front().message.startsWith("The digit 5 is twice in the top left box."));
    EXPECT_TRUE(puzzle->isSearchable());
    EXPECT_EQ(puzzle->solve(textbookSettings(), {}).status, Status::Unsolvable);
}

// The bound has most to get wrong where the scoring cells are free, so those are blanked on purpose.
TEST(SudokuSearch, AnySetOfTechniquesFindsTheBestScore) {
    Random random(2);
    for (int round = 0; round < 80; ++round) {
        Grid givens = smallGivens(random, 36);
        for (int cell = 0; cell < kCells; ++cell)
            givens[cell] = stake(cell) > 0 && random.percent(90) ? 0 : givens[cell];
        const std::string text = contestText(givens).toStdString();
        const int best = naive_sudoku::solve(text).bestScore;
        ASSERT_EQ(provenScore(givens, fastSettings()), best) << text;
        for (int mix = 0; mix < 6; ++mix)
            ASSERT_EQ(provenScore(givens, {anyTechniques(random)}), best) << text;
    }
}

// No naive solver can do these. But turning a grid keeps its best score and changes the whole search.
TEST(SudokuSearch, SparseGridsScoreTheSameWhenTurned) {
    Random random(3);
    for (int round = 0; round < 300; ++round) {
        const Grid givens = scatteredGivens(random, random.between(1, 24));
        Grid turned{};
        for (int cell = 0; cell < kCells; ++cell)
            turned[cellAt(columnOf(cell), kSide - 1 - rowOf(cell))] = givens[cell];
        ASSERT_EQ(provenScore(givens, fastSettings()),
                  provenScore(turned, {fastSettings().techniques.without(kStrikeSmallDigits)}))
            << contestText(givens).toStdString();
    }
}

TEST(SudokuSearch, EachTechniqueSavesNodes) {
    const auto nodesWith = [](TechniqueSet techniques) {
        Random random(4);
        std::uint64_t nodes = 0;
        for (int round = 0; round < 40; ++round)
            nodes += freshPuzzle(random, 32)->solve({techniques}, {}).tally.nodes;
        return nodes;
    };
    const std::uint64_t plain = nodesWith({});
    for (TechniqueId id = kSparseRowsFirst; id <= kScoreBound; ++id)
        EXPECT_LT(nodesWith(TechniqueSet().with(id)), plain) << "technique " << int{id};
    const TechniqueSet fast = fastSettings().techniques;
    for (const TechniqueId id : {kStrikeSmallDigits, kScoringCellsFirst})
        EXPECT_LT(nodesWith(fast), nodesWith(fast.without(id))) << "technique " << int{id};
}

TEST(SudokuSearch, TroubleFirstEscapesARecurringDeadEnd) {
    const PuzzlePtr puzzle = makePuzzle(gridFrom("...................6...............1.......3....2.4"));
    EXPECT_EQ(puzzle->solve(fastSettings(), {.nodes = 1000}).status, Status::Solved);
    EXPECT_EQ(puzzle->solve({fastSettings().techniques.without(kTroubleFirst)}, {.nodes = 50'000}).status,
              Status::Stopped);
}

TEST(SudokuSearch, NodeCountsArePinned) {
    std::vector<std::uint64_t> fast;
    std::vector<std::uint64_t> textbook;
    for (const Example& example : kind().examples()) {
        fast.push_back(example.puzzle->solve(fastSettings(), {}).tally.nodes);
        if (filledCount(givensOf(*example.puzzle)) >= 24)
            textbook.push_back(example.puzzle->solve(textbookSettings(), {}).tally.nodes);
    }
    EXPECT_EQ(fast, (std::vector<std::uint64_t>{2, 5, 1, 1, 41, 83, 42490}));
    EXPECT_EQ(textbook, (std::vector<std::uint64_t>{23, 320, 73, 6073, 2119170}));
}

TEST(SudokuSearch, AStoppedSearchGivesItsBestSoFar) {
    const PuzzlePtr puzzle = makePuzzle({});
    const Outcome outcome = puzzle->solve(textbookSettings(), {.nodes = 5000});
    EXPECT_EQ(outcome.status, Status::Stopped);
    ASSERT_TRUE(outcome.solution);
    EXPECT_EQ(score(gridOf(*outcome.solution)), outcome.solution->score);
    EXPECT_LT(outcome.solution->score, 2906);
}

TEST(SudokuAnswer, ComesAsTextAndJson) {
    const PuzzlePtr puzzle = makePuzzle(gridFrom(kTwoEndings));
    const Solution solution = *puzzle->solveFast().solution;
    EXPECT_EQ(puzzle->contestAnswer(solution), "2848\n");
    const QStringList lines = puzzle->readableAnswer(solution).split('\n');
    EXPECT_EQ(lines.at(1), "| 7 3 2 | 6 8 5 | 1 9 4 |");
    EXPECT_EQ(lines.at(13), "Score: 2848");
    const QJsonObject json = puzzle->jsonAnswer(solution);
    EXPECT_EQ(json["score"].toInt(), 2848);
    EXPECT_EQ(json["grid"].toArray().at(5).toArray(), (QJsonArray{4, 2, 3, 5, 1, 7, 6, 8, 9}));
    EXPECT_TRUE(puzzle->replay(solution).back().sentence.endsWith("making 2848."));
}

TEST(SudokuAnswer, ADocumentWithABadGridIsRefused) {
    QJsonArray rows = makePuzzle({})->toJson().value("givens").toArray();
    EXPECT_TRUE(kind().fromJson({{"givens", rows}}));
    rows[4] = QJsonArray{0, 0, 0, 0, 10, 0, 0, 0, 0};
    EXPECT_FALSE(kind().fromJson({{"givens", rows}}));
    rows.removeAt(4);
    EXPECT_FALSE(kind().fromJson({{"givens", rows}}));
}

} // namespace huisu::sudoku
