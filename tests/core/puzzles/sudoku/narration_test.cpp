#include "core/contract/following.h"
#include "core/contract/search.h"
#include "core/puzzles/sudoku/search/model.h"
#include "core/puzzles/sudoku/story/phrases.h"
#include "core/puzzles/sudoku/story/picture.h"
#include "core/puzzles/sudoku/story/reasoner.h"
#include "tests/core/puzzles/sudoku/samples.h"
#include "tests/support/story.h"

#include <QSet>
#include <gtest/gtest.h>

namespace huisu::sudoku {

namespace {

const GridPicture& lastPicture(const Scene& scene) {
    return dynamic_cast<const GridPicture&>(*scene.phases.back().picture);
}

/// A phrase that each explanation of a cut has, and the technique that the search must have named for it.
const std::vector<std::pair<QString, TechniqueId>> kCauses{{"No digit fits", kByTheRules},
                                                           {"only one fits in", kByTheRules},
                                                           {"no place left", kHomelessDigit},
                                                           {"fewer to choose from", kTriadMisfit},
                                                           {"too many", kTriadMisfit},
                                                           {"does not beat", kScoreBound},
                                                           {"four different digits", kScoreBound}};

} // namespace

TEST(SudokuNarration, EachCutIsExplainedByTheTechniqueThatMadeIt) {
    Random random(5);
    QSet<QString> seen;
    for (int round = 0; round < 150; ++round) {
        const auto dropped = static_cast<TechniqueId>(random.below(kTroubleFirst));
        const PuzzlePtr puzzle = scatteredPuzzle(random, random.between(15, 28));
        const TechniqueSet set =
            round % 3 == 0 ? kind().techniquesOf(Strategy::Skilled) : fastSettings().techniques;
        for (Cursor cursor(puzzle->search({set.without(dropped)}));
             !cursor.atEnd() && cursor.step().number < 300; cursor.advance()) {
            const Step& step = cursor.step();
            if (step.kind != StepKind::Cut)
                continue;
            const Scene scene = tell(*puzzle, cursor);
            const auto cause = std::ranges::find_if(
                kCauses, [&](const auto& known) { return scene.sentence.contains(known.first); });
            ASSERT_NE(cause, kCauses.end()) << scene.sentence.toStdString();
            ASSERT_EQ(cause->second, step.verdict.technique) << scene.sentence.toStdString();
            ASSERT_TRUE((lastPicture(scene).lit | lastPicture(scene).culprits).any());
            ASSERT_TRUE(clashingCells(lastPicture(scene).after.digits).none());
            seen << cause->first;
        }
    }
    EXPECT_GE(seen.size(), 6);
}

TEST(SudokuNarration, ATextbookDeadEndShowsTheNineDigitsThatBlockItsCell) {
    const Scene scene =
        test::firstCutBy(makePuzzle(gridFrom(kTwoEndings)), textbookSettings().techniques, kByTheRules).scene;
    const GridPicture& picture = lastPicture(scene);
    ASSERT_EQ(picture.culprits.count(), 1U);
    EXPECT_EQ(picture.witnesses.count(), 9U);
    for (int cell = 0; cell < kCells; ++cell) {
        if (picture.culprits[cell]) {
            EXPECT_EQ(freeDigits(picture.after.digits, cell), 0U);
            EXPECT_TRUE(scene.sentence.contains(cellName(cell)));
        }
    }
}

TEST(SudokuNarration, GivensGuessesAndDeductionsAreToldApart) {
    const Grid givens = gridFrom(kTwoEndings);
    const Scene scene =
        test::firstStep(makePuzzle(givens), fastSettings().techniques.without(kScoringCellsFirst),
                        [](const Step& step) { return step.kind == StepKind::Solution; })
            .scene;
    const auto& origins = lastPicture(scene).after.origins;
    EXPECT_EQ(std::ranges::count(origins, Origin::Given), filledCount(givens));
    EXPECT_EQ(std::ranges::count(origins, Origin::Guessed), 1);
    EXPECT_EQ(std::ranges::count(origins, Origin::Deduced), kCells - filledCount(givens) - 1);
    EXPECT_EQ(lastPicture(scene).scoreboard.bestGrid, lastPicture(scene).after.digits);
    EXPECT_TRUE(lastPicture(scene).showsStakes);
}

TEST(SudokuNarration, TheBestGridAtTheEndIsNotCalledGuessed) {
    const Grid givens = gridFrom(kTwoEndings);
    const Scene scene = test::firstStep(makePuzzle(givens), fastSettings().techniques, [](const Step& step) {
                            return step.kind == StepKind::End;
                        }).scene;
    const Position& end = lastPicture(scene).after;
    EXPECT_EQ(std::ranges::count(end.origins, Origin::Given), filledCount(givens));
    EXPECT_EQ(std::ranges::count(end.origins, Origin::Found), kCells - filledCount(givens));
}

TEST(SudokuNarration, ATieIsCalledATie) {
    const PuzzlePtr puzzle = makePuzzle({});
    int ties = 0;
    int best = kNoScore;
    for (Cursor cursor(puzzle->search(textbookSettings())); cursor.step().number < 2000; cursor.advance()) {
        if (cursor.step().kind != StepKind::Solution)
            continue;
        const int points = cursor.step().verdict.score;
        EXPECT_EQ(tell(*puzzle, cursor).sentence.contains("only ties"), points == best);
        ties += points == best ? 1 : 0;
        best = std::max(best, points);
    }
    EXPECT_GT(ties, 0);
}

TEST(SudokuNarration, ABacktrackKeepsItsChoiceAndItsReasonInView) {
    Random random(6);
    for (const Settings& settings : {fastSettings(), textbookSettings()}) {
        const PuzzlePtr puzzle = freshPuzzle(random, 25);
        std::vector<Grid> path;
        for (Cursor cursor(puzzle->search(settings)); !cursor.atEnd() && cursor.step().number < 400;
             cursor.advance()) {
            const Scene scene = tell(*puzzle, cursor);
            const GridPicture& picture = lastPicture(scene);
            if (cursor.step().kind == StepKind::Try)
                path.push_back(picture.after.digits);
            if (cursor.step().kind != StepKind::Backtrack)
                continue;
            ASSERT_TRUE(picture.takesBack && picture.chosen.any());
            ASSERT_TRUE(cellsWhere([&](int cell) {
                            return path.back()[cell] != 0 && path.back()[cell] != picture.after.digits[cell];
                        }).none());
            ASSERT_TRUE(cursor.hindsight().node.solutions > 0 || !scene.evidence.isEmpty() ||
                        picture.culprits.any() || picture.showsStakes);
            path.pop_back();
        }
    }
}

TEST(SudokuNarration, AFailedChainOfForcedCellsIsToldAsFarAsItsFirstRealChoice) {
    const PuzzlePtr puzzle = kind().examples()[4].puzzle;
    int chains = 0;
    for (Cursor cursor(puzzle->search(textbookSettings())); cursor.step().number < 2000; cursor.advance()) {
        const Hindsight past = cursor.hindsight();
        if (cursor.step().kind != StepKind::Backtrack || past.below.size() != 1 || past.node.solutions > 0)
            continue;
        const Scene scene = tell(*puzzle, cursor);
        const GridPicture& picture = lastPicture(scene);
        const int cell = firstCellOf(picture.culprits);
        ASSERT_TRUE(picture.fresh.any()) << test::wordsIn(scene);
        ASSERT_EQ(picture.struck[cell], freeDigits(picture.after.digits, cell)) << test::wordsIn(scene);
        ASSERT_NE(std::popcount(picture.struck[cell]), 1) << test::wordsIn(scene);
        for (int other = 0; other < kCells && picture.struck[cell] != 0; ++other)
            ASSERT_TRUE(picture.after.digits[other] != 0 || freeDigits(picture.after.digits, other) != 0)
                << "a cell that no digit fits would be the plainer reason";
        chains += picture.struck[cell] != 0 ? 1 : 0;
    }
    EXPECT_GT(chains, 10);
}

TEST(SudokuNarration, TheBoundIsAddedUpInView) {
    const Scene scene =
        test::firstCutBy(kind().examples()[4].puzzle, fastSettings().techniques, kScoreBound).scene;
    EXPECT_EQ(scene.evidence.value(1),
              "With the most that each frame can add: 2745 + 29 + 34 + 27 + 24 + 7 = 2866.");
    // The 5 fits there too, and is larger than the 3.
    EXPECT_EQ(scene.evidence.value(2),
              "In the top right 2×2 corner, for example: 3 + 6 + 7 + 9, and the corner "
              "cell’s 9 again, make 34. 3 cannot go elsewhere in that box.");
    EXPECT_EQ(lastPicture(scene).scoreboard.bound, 2866);
    std::vector<std::pair<int, int>> labels;
    for (const auto [cell, points] : lastPicture(scene).ceilings)
        labels.emplace_back(cell, points);
    EXPECT_EQ(labels, (std::vector<std::pair<int, int>>{{0, 29}, {8, 34}, {72, 27}, {80, 24}, {40, 7}}));
}

TEST(SudokuNarration, AProgramsStepMarksTheCellsThatNoDigitFits) {
    const auto follower = kind().examiner().follower({.puzzle = makePuzzle(gridFrom("12345678"))});
    judge::Values values = follower->start();
    judge::Record record(values);
    values[cellAt(4, 8)] = 9;
    const int node = record.enter(Move{Move::Kind::Place, cellAt(4, 8), 9}.encode(), values, 0);
    const Scene scene = follower->sceneOf(record, node, StepKind::Try);
    EXPECT_EQ(lastPicture(scene).chosen, CellSet().set(cellAt(4, 8)));
    EXPECT_EQ(lastPicture(scene).culprits, CellSet().set(cellAt(0, 8)));
    EXPECT_EQ(lastPicture(scene).scoreboard.use, Scoreboard::Use::Program);
}

TEST(SudokuNarration, OneDeductionAtATimeComesToWhatTheSearchDeducesAtOnce) {
    Random random(7);
    TechniqueSet seen;
    for (int round = 0; round < 200; ++round) {
        TechniqueSet techniques;
        for (const TechniqueId id : {kNakedSingles, kHiddenSingles, kLockedCandidates, kTriadCounts})
            techniques = techniques.with(id, random.percent(70));
        const Grid givens = solvableGivens(random, random.between(22, 34));
        const Model model(givens, {techniques});
        const std::vector<Insight> chain =
            deductionsFrom(Pencilling::of(*candidatesOf(givens)), techniques, kNoScore);
        const Pencilling told = chain.empty() ? Pencilling::of(*candidatesOf(givens)) : chain.back().after();
        const Pencilling searched = Pencilling::of(Machine(model).state().candidates);
        ASSERT_EQ(told.grid, searched.grid) << "round " << round;
        ASSERT_EQ(told.candidates, searched.candidates) << "round " << round;
        for (const Insight& insight : chain)
            seen = seen.with(insight.technique());
    }
    EXPECT_EQ(
        seen,
        TechniqueSet().with(kNakedSingles).with(kHiddenSingles).with(kLockedCandidates).with(kTriadCounts));
}

} // namespace huisu::sudoku
