#include "tests/contract/contract.h"

#include "core/puzzle/game.h"

#include <QJsonObject>

namespace huisu::test {

void Contract::forRandomPuzzles(int rounds, const std::function<void(const PuzzlePtr&, Random&)>& check) {
    for (int seed = 1; seed <= rounds && !HasFailure(); ++seed) {
        Random random(seed);
        const PuzzlePtr puzzle = GetParam().randomPuzzle(random);
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + puzzle->text().toStdString());
        check(puzzle, random);
    }
}

namespace {

void expectTruth(const Puzzle& puzzle, Settings settings, const Truth& truth) {
    const Outcome outcome = puzzle.solve(settings, {});
    ASSERT_EQ(outcome.status, truth.solutions > 0 ? Status::Solved : Status::Unsolvable);
    if (outcome.solution) {
        const QString answer = puzzle.contestAnswer(*outcome.solution);
        EXPECT_TRUE(truth.accepts(answer)) << answer.toStdString();
    }
    settings.counting = true;
    EXPECT_EQ(puzzle.solve(settings, {}).tally.solutions, truth.solutions);
}

void expectShowable(const Scene& scene) {
    EXPECT_FALSE(scene.sentence.isEmpty());
    ASSERT_FALSE(scene.phases.empty());
    for (const Phase& phase : scene.phases)
        EXPECT_NE(phase.picture, nullptr);
}

void expectHintsWin(GamePtr game) {
    const Stop never;
    for (int moves = 0; game->standing() == Game::Standing::Playing; ++moves) {
        ASSERT_LT(moves, 2000);
        const std::optional<Advice> advice = game->advise(never);
        ASSERT_TRUE(advice && advice->canWin);
        ASSERT_EQ(advice->hints.size(), 3U);
        std::ranges::for_each(advice->hints, expectShowable);
        game = advice->next;
    }
    EXPECT_EQ(game->standing(), Game::Standing::Won);
}

} // namespace

TEST_P(Contract, TextAndJsonGiveThePuzzleBack) {
    forRandomPuzzles(GetParam().rounds, [](const PuzzlePtr& puzzle, Random&) {
        const auto entries = kind().read(Text::fromString(puzzle->text()).value(), puzzle->options());
        ASSERT_TRUE(entries && entries->size() == 1 && entries->front().puzzle);
        EXPECT_EQ((*entries->front().puzzle)->toJson(), puzzle->toJson());
        const auto stored = kind().fromJson(puzzle->toJson());
        ASSERT_TRUE(stored);
        EXPECT_EQ((*stored)->text(), puzzle->text());
        EXPECT_EQ((*stored)->options(), puzzle->options());
        EXPECT_TRUE(kind().fromJson(kind().cleared(*puzzle)->toJson()));
    });
}

TEST_P(Contract, BothStrategiesAgreeWithTheNaiveSolver) {
    int solvable = 0;
    forRandomPuzzles(GetParam().rounds, [&](const PuzzlePtr& puzzle, Random&) {
        const Truth truth = GetParam().naive(*puzzle);
        solvable += truth.solutions > 0 ? 1 : 0;
        expectTruth(*puzzle, settingsOf(Strategy::Textbook), truth);
        expectTruth(*puzzle, settingsOf(Strategy::Fast), truth);
    });
    EXPECT_GT(solvable, 0);
    EXPECT_LT(solvable, GetParam().rounds);
}

TEST_P(Contract, NoTechniqueChangesTheAnswer) {
    const auto count = static_cast<TechniqueId>(kind().techniques().size());
    forRandomPuzzles(GetParam().rounds, [&](const PuzzlePtr& puzzle, Random& random) {
        const Truth truth = GetParam().naive(*puzzle);
        TechniqueSet mixed;
        for (TechniqueId id = 0; id < count; ++id) {
            SCOPED_TRACE("technique " + std::to_string(id));
            expectTruth(*puzzle, {kind().techniquesOf(Strategy::Fast).without(id)}, truth);
            expectTruth(*puzzle, {kind().techniquesOf(Strategy::Textbook).with(id)}, truth);
            mixed = mixed.with(id, random.percent(50));
        }
        expectTruth(*puzzle, {mixed}, truth);
    });
}

TEST_P(Contract, WatchedUnwatchedAndPortableSearchesAreTheSame) {
    forRandomPuzzles(GetParam().rounds, [](const PuzzlePtr& puzzle, Random& random) {
        Settings settings =
            settingsOf(random.percent(70) ? Strategy::Fast : Strategy::Textbook, random.percent(30));
        const Outcome outcome = puzzle->solve(settings, {});
        const auto search = puzzle->search(settings);
        while (search->advance().kind != StepKind::End) {
        }
        EXPECT_EQ(search->tally(), outcome.tally);
        EXPECT_EQ(search->bestSolution(), outcome.solution);
        settings.portable = true;
        const Outcome portable = puzzle->solve(settings, {});
        EXPECT_EQ(portable.tally, outcome.tally);
        EXPECT_EQ(portable.solution, outcome.solution);
    });
}

TEST_P(Contract, ThreadsChangeNeitherAnswerNorCount) {
    for (int seed = 1; seed <= 4; ++seed) {
        Random random(seed);
        const PuzzlePtr puzzle = GetParam().longPuzzle(random);
        SCOPED_TRACE(puzzle->text().toStdString());
        const Settings settings = settingsOf(Strategy::Textbook, seed % 2 == 0);
        SpareCores cores(3);
        const Outcome alone = puzzle->solve(settings, {});
        const Outcome together = puzzle->solve(settings, {.cores = &cores});
        ASSERT_EQ(together.status, alone.status);
        if (settings.counting) {
            EXPECT_EQ(together.tally.solutions, alone.tally.solutions);
        } else if (alone.solution) {
            EXPECT_EQ(puzzle->contestAnswer(*together.solution), puzzle->contestAnswer(*alone.solution));
        }
    }
}

TEST_P(Contract, EveryStepAndSolutionCanBeShown) {
    forRandomPuzzles(GetParam().rounds / 4, [](const PuzzlePtr& puzzle, Random& random) {
        expectShowable(puzzle->scene());
        const auto search =
            puzzle->search(settingsOf(random.percent(50) ? Strategy::Fast : Strategy::Textbook));
        expectShowable(search->scene());
        for (Step step; step.number < 200 && step.kind != StepKind::End;) {
            step = search->advance();
            const Scene scene = search->scene();
            expectShowable(scene);
            EXPECT_EQ(scene.undoing, step.kind == StepKind::Backtrack);
            EXPECT_TRUE(step.kind != StepKind::Try || !puzzle->label(step.choice).isEmpty());
        }
        if (const auto solution = puzzle->solveFast().solution) {
            std::ranges::for_each(puzzle->replay(*solution), expectShowable);
            ASSERT_FALSE(puzzle->storyboard(*solution).empty());
            EXPECT_TRUE(puzzle->readableAnswer(*solution).endsWith('\n'));
        }
    });
}

TEST_P(Contract, FollowingTheHintsWins) {
    forRandomPuzzles(GetParam().rounds / 2, [](const PuzzlePtr& puzzle, Random&) {
        if (const GamePtr game = puzzle->play(); game && puzzle->solveFast().solution)
            expectHintsWin(game);
    });
}

TEST_P(Contract, ExamplesAreSearchableAndDescribed) {
    ASSERT_FALSE(kind().examples().empty());
    for (const Example& example : kind().examples()) {
        EXPECT_TRUE(example.puzzle->isSearchable());
        EXPECT_FALSE(example.title.isEmpty() || example.lesson.isEmpty());
    }
}

} // namespace huisu::test
