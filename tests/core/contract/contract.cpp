#include "tests/core/contract/contract.h"

#include "core/contract/examination.h"
#include "core/contract/puzzle.h"
#include "core/contract/search.h"

#include <QJsonArray>
#include <QJsonObject>
#include <set>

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
    const Outcome answer = puzzle.solve(settings, {});
    settings.counting = true;
    EXPECT_EQ(faultOf(puzzle, answer, puzzle.solve(settings, {}), truth).toStdString(), "");
}

void expectShowable(const Scene& scene) {
    EXPECT_FALSE(scene.sentence.isEmpty());
    ASSERT_FALSE(scene.phases.empty());
    for (const Phase& phase : scene.phases)
        EXPECT_NE(phase.picture, nullptr);
}

void expectHintsWin(GamePtr game) {
    for (int moves = 0; game->standing() == Game::Standing::Playing; ++moves) {
        ASSERT_LT(moves, 2000);
        const std::optional<Advice> advice = game->advise({});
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
    forRandomPuzzles(GetParam().rounds, [&](const PuzzlePtr& puzzle, Random& random) {
        const Truth truth = GetParam().naive(*puzzle);
        TechniqueSet mixed;
        for (const Technique& technique : kind().techniques()) {
            SCOPED_TRACE(technique.name);
            const TechniqueSet fast = kind().techniquesOf(Strategy::Fast);
            expectTruth(*puzzle, {fast.with(technique, !fast.has(technique))}, truth);
            expectTruth(*puzzle, {kind().techniquesOf(Strategy::Textbook).with(technique)}, truth);
            mixed = mixed.with(technique, random.percent(50));
        }
        expectTruth(*puzzle, {mixed}, truth);
    });
}

TEST_P(Contract, ATechniqueThatThePuzzleCannotUseChangesNothing) {
    forRandomPuzzles(GetParam().rounds / 4, [](const PuzzlePtr& puzzle, Random& random) {
        TechniqueSet usable;
        TechniqueSet withTheRest;
        for (const Technique& technique : kind().techniques()) {
            usable = usable.with(technique, puzzle->canUse(technique) && random.percent(50));
            withTheRest = withTheRest.with(technique, usable.has(technique) || !puzzle->canUse(technique));
        }
        EXPECT_EQ(puzzle->solve({withTheRest}, {}).tally, puzzle->solve({usable}, {}).tally);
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

TEST_P(Contract, ThreadsChangeNothingOfTheAnswer) {
    constexpr int kHelpers = 3;
    int shared = 0;
    for (int seed = 1; seed <= 6; ++seed) {
        Random random(seed);
        const PuzzlePtr puzzle = GetParam().longPuzzle(random);
        SCOPED_TRACE(puzzle->text().toStdString());
        Settings settings = settingsOf(Strategy::Textbook, seed % 2 == 0);
        for (const Technique& technique : kind().techniques()) {
            if (seed > 4 && random.percent(50))
                settings.techniques = settings.techniques.with(technique);
        }
        SpareCores cores(kHelpers);
        const Outcome alone = puzzle->solve(settings, {});
        const Outcome together = puzzle->solve(settings, {.cores = &cores, .secondsAlone = 0});
        EXPECT_EQ(together.status, alone.status);
        EXPECT_EQ(together.solution, alone.solution);
        EXPECT_TRUE(!settings.counting || together.tally.solutions == alone.tally.solutions);
        EXPECT_EQ(cores.borrowAll(), kHelpers);
        shared += together.threads == 1 + kHelpers ? 1 : 0;
    }
    EXPECT_GE(shared, 4);
}

TEST_P(Contract, TechniquesAreListedByIdUnderNamesOfTheirOwn) {
    std::set<std::string> names;
    for (const DescribedTechnique& technique : kind().techniques()) {
        EXPECT_EQ(technique.id, names.size());
        EXPECT_TRUE(names.insert(technique.name).second) << technique.name;
        EXPECT_FALSE(technique.title.isEmpty() || technique.reason.isEmpty()) << technique.name;
    }
    EXPECT_LE(names.size(), kMaxTechniques);
}

TEST_P(Contract, AKeyOfTheWrongTypeIsRefusedByName) {
    const QJsonArray strangers{true, "1", 1.5, QJsonArray{1}, QJsonObject{{"a", 1}}, QJsonValue()};
    forRandomPuzzles(GetParam().rounds / 4, [&](const PuzzlePtr& puzzle, Random&) {
        const QJsonObject stored = puzzle->toJson();
        for (const QString& key : stored.keys()) {
            for (const auto& stranger : strangers) {
                if (stranger.type() == stored[key].type() && !stranger.isDouble())
                    continue;
                QJsonObject damaged = stored;
                damaged[key] = stranger;
                const auto read = kind().fromJson(damaged);
                EXPECT_TRUE(!read && read.error().message.contains('"' + key + '"')) << key.toStdString();
            }
        }
    });
}

TEST_P(Contract, TheExaminerAcceptsTheAnswerAndRejectsItsAbsence) {
    forRandomPuzzles(GetParam().rounds / 4, [](const PuzzlePtr& puzzle, Random&) {
        const judge::Case test = judge::Case::solve(puzzle).value();
        EXPECT_TRUE(test.check(test.answer()).isRight());
        EXPECT_EQ(test.check("-1").isRight(), !test.solution);
    });
}

TEST_P(Contract, ThePuzzleAndItsSolutionCanBeShown) {
    forRandomPuzzles(GetParam().rounds / 4, [](const PuzzlePtr& puzzle, Random&) {
        EXPECT_FALSE(puzzle->rulesInBrief().isEmpty());
        expectShowable(puzzle->scene());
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
        EXPECT_FALSE(example.title.isEmpty() || example.teaches.isEmpty());
    }
}

} // namespace huisu::test
