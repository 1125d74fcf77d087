#include "core/contract/search.h"
#include "core/puzzles/mayan/search/model.h"
#include "tests/core/contract/contract.h"
#include "tests/core/puzzles/mayan/fresh_puzzles.h"
#include "tests/core/puzzles/mayan/samples.h"
#include "tests/core/puzzles/mayan/subjects.h"

namespace huisu::test {

namespace {

using mayan::Level;
using mayan::Size;

Settings mayanSettings(Strategy strategy) {
    return {mayan::kind().techniquesOf(strategy)};
}

/// With a slash after each move.
std::string answerOf(const Puzzle& puzzle, const Settings& settings, const Limits& limits = {}) {
    const Outcome outcome = puzzle.solve(settings, limits);
    return outcome.solution ? puzzle.contestAnswer(*outcome.solution).replace('\n', '/').toStdString() : "-1";
}

INSTANTIATE_TEST_SUITE_P(Mayan, Contract, testing::ValuesIn(mayanSubjects()));

TEST(MayanSearch, KeepsToTheCornersOfTheRules) {
    const std::vector<std::tuple<QString, Options, std::string>> cases = {
        {kMayanSample, {}, "2 1 1/3 1 1/3 0 1/"},
        {"2/1 0/1 0/0/1 0/0", {}, "0 0 1/3 0 -1/"},
        {"1/0/0/1 0/0/1 2 1 2 2 0", {}, "4 2 -1/"},
        {"2/0/0/1 0/0/1 2 1 2 2 0", {}, "-1"},
        {"2/0/0/1 0/0/1 2 1 2 2 0", {{"fewest", ""}}, "4 2 -1/"},
        // A run from the start waits for the first move, which may be an equal swap.
        {"1/1 0/1 0/1 0/0/0", {}, "0 0 1/"},
        {"1/1 0/1 0/1 0/0/0", {{"fewest", ""}}, "0 0 1/"},
        {"1/1 1 2 1 2 2 0/0/0/0/0", {{"vertical", ""}}, "0 2 2/"},
        {"1/1 1 2 1 2 2 0/0/0/0/0", {}, "-1"},
    };
    for (const auto& [text, options, answer] : cases) {
        for (const Strategy strategy : {Strategy::Textbook, Strategy::Fast})
            EXPECT_EQ(answerOf(*mayan::puzzleOf(text, options), mayanSettings(strategy)), answer)
                << text.toStdString();
    }
}

/// Beyond the naive solver's reach, the textbook search with a table stands in for it.
TEST(MayanSearch, FastAgreesWithTheTextbookOnLongerSolutions) {
    const Settings plain{mayanSettings(Strategy::Textbook).techniques.with(mayan::kFailedPositions)};
    int solvable = 0;
    for (int seed = 1; seed <= 300; ++seed) {
        Random random(seed);
        const int moves = random.between(4, 6);
        const int blocks = random.between(6, 42 - 5 * moves);
        const PuzzlePtr puzzle =
            makePuzzle(plantedMayan(random, randomRules(random, moves), blocks, random.between(2, 6)));
        const std::string answer = answerOf(*puzzle, plain);
        solvable += answer != "-1" ? 1 : 0;
        Settings settings = mayanSettings(Strategy::Fast);
        ASSERT_EQ(answerOf(*puzzle, settings), answer) << "seed " << seed;
        settings.techniques = settings.techniques.without(mayan::kLastMoves).with(mayan::kSharedMoves);
        settings.portable = true;
        ASSERT_EQ(answerOf(*puzzle, settings), answer) << "seed " << seed;
    }
    EXPECT_GT(solvable, 100);
    EXPECT_LT(solvable, 300);
}

TEST(MayanSearch, NeitherThreadsNorAFullTableChangeTheFastAnswer) {
    std::uint64_t nodesWithRoom = 0;
    std::uint64_t nodesAtTheCap = 0;
    for (int seed = 1; seed <= 12; ++seed) {
        Random random(seed);
        const PuzzlePtr puzzle = freshMayan(random, 7, 24, 28, 4, 4);
        Settings settings = mayanSettings(Strategy::Fast);
        const Outcome alone = puzzle->solve(settings, {});
        SpareCores cores(3);
        EXPECT_EQ(puzzle->solve(settings, {.cores = &cores, .secondsAlone = 0}).solution, alone.solution)
            << "seed " << seed;
        settings.memoryCap = 64'000;
        const Outcome capped = puzzle->solve(settings, {});
        EXPECT_EQ(capped.solution, alone.solution) << "seed " << seed;
        const std::atomic<int> searches = 100;
        settings.memoryCap *= searches;
        EXPECT_EQ(puzzle->solve(settings, {.searches = &searches}).tally, capped.tally) << "seed " << seed;
        nodesWithRoom += alone.tally.nodes;
        nodesAtTheCap += capped.tally.nodes;
    }
    EXPECT_GT(nodesAtTheCap, nodesWithRoom);
}

TEST(MayanSearch, ACopyReplaysExactlyAfterTheTableHasFilled) {
    Random random(1);
    const auto search = freshMayan(random, 6, 24, 24, 4, 4)->search(mayanSettings(Strategy::Fast));
    for (int step = 0; step < 500; ++step)
        search->advance();
    const auto copy = search->clone();
    std::vector<Step> steps{search->advance()};
    while (steps.back().kind != StepKind::End)
        steps.push_back(search->advance());
    ASSERT_GT(search->tally().uses[mayan::kFailedPositions], 50U);
    for (const Step& step : steps)
        ASSERT_EQ(copy->advance(), step);
    EXPECT_EQ(copy->tally(), search->tally());
}

/// A change here is a change in how the search behaves. Where it is meant, update the numbers.
TEST(MayanSearch, NodeCountsArePinned) {
    const auto nodesOf = [](TechniqueSet techniques, int moves = 6) {
        Random random(7);
        std::uint64_t nodes = 0;
        for (int i = 0; i < 10; ++i)
            nodes += freshMayan(random, moves, 18, 28, 3, 5)->solve({techniques}, {}).tally.nodes;
        return nodes;
    };
    const TechniqueSet fast = mayanSettings(Strategy::Fast).techniques;
    const TechniqueSet all = fast.with(mayan::kSharedMoves);
    std::vector<std::uint64_t> withoutEach;
    for (const Technique& technique : mayan::kind().techniques())
        withoutEach.push_back(nodesOf(all.without(technique)));
    EXPECT_EQ(nodesOf(mayanSettings(Strategy::Textbook).techniques, 4), 1831115U);
    EXPECT_EQ(nodesOf(fast), 19876U);
    EXPECT_EQ(nodesOf(all), 19876U);
    EXPECT_EQ(withoutEach,
              (std::vector<std::uint64_t>{30829, 19980, 26540, 19876, 26995, 212725, 21056, 28346}));
}

} // namespace

} // namespace huisu::test
