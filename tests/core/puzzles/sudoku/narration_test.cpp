#include "core/contract/search.h"
#include "core/puzzles/sudoku/search/model.h"
#include "core/puzzles/sudoku/story/phrases.h"
#include "core/puzzles/sudoku/story/picture.h"
#include "tests/core/puzzles/sudoku/samples.h"

#include <QSet>
#include <gtest/gtest.h>

namespace huisu::sudoku {

namespace {

const GridPicture& lastPicture(const Scene& scene) {
    return dynamic_cast<const GridPicture&>(*scene.phases.back().picture);
}

const Position& restingPosition(const Scene& scene) {
    return scene.phases.back().backwards ? lastPicture(scene).before : lastPicture(scene).after;
}

/// A phrase that each explanation of a cut has, and the technique that the search must have named for it.
const std::vector<std::pair<QString, TechniqueId>> kCauses{
    {"no digit is left", kByTheRules},     {"has no place left", kHomelessDigit},
    {"have no other place", kByTheRules},  {"fewer than three", kTriadMisfit},
    {"more than three", kTriadMisfit},     {"does not beat", kScoreBound},
    {"four different digits", kScoreBound}};

} // namespace

TEST(SudokuNarration, EachCutIsExplainedByTheTechniqueThatMadeIt) {
    Random random(5);
    QSet<QString> seen;
    for (int round = 0; round < 150; ++round) {
        const auto dropped = static_cast<TechniqueId>(random.below(kTroubleFirst));
        const auto search = scatteredPuzzle(random, random.between(15, 28))
                                ->search({fastSettings().techniques.without(dropped)});
        for (Step step; step.kind != StepKind::End && step.number < 300;) {
            if (step = search->advance(); step.kind != StepKind::Cut)
                continue;
            const Scene scene = search->scene();
            const auto cause = std::ranges::find_if(
                kCauses, [&](const auto& known) { return scene.sentence.contains(known.first); });
            ASSERT_NE(cause, kCauses.end()) << scene.sentence.toStdString();
            ASSERT_EQ(cause->second, step.verdict.technique) << scene.sentence.toStdString();
            ASSERT_TRUE((lastPicture(scene).suspects | lastPicture(scene).culprits).any());
            ASSERT_TRUE(
                (clashingCells(lastPicture(scene).after.digits) & ~lastPicture(scene).culprits).none());
            seen << cause->first;
        }
    }
    EXPECT_GE(seen.size(), 6);
}

TEST(SudokuNarration, ATextbookDeadEndShowsTheNineDigitsThatBlockItsCell) {
    const auto search = makePuzzle(gridFrom(kTwoEndings))->search(textbookSettings());
    while (search->advance().kind != StepKind::Cut) {
    }
    const Scene scene = search->scene();
    const GridPicture& picture = lastPicture(scene);
    ASSERT_EQ(picture.culprits.count(), 1U);
    EXPECT_EQ(picture.suspects.count(), 9U);
    for (int cell = 0; cell < kCells; ++cell) {
        if (picture.culprits[cell]) {
            EXPECT_EQ(freeDigits(picture.after.digits, cell), 0U);
            EXPECT_TRUE(scene.sentence.contains(cellName(cell)));
        }
    }
}

TEST(SudokuNarration, GivensGuessesAndDeductionsAreToldApart) {
    const Grid givens = gridFrom(kTwoEndings);
    const auto search = makePuzzle(givens)->search({fastSettings().techniques.without(kScoringCellsFirst)});
    while (search->advance().kind != StepKind::Solution) {
    }
    const Scene scene = search->scene();
    const auto& origins = lastPicture(scene).after.origins;
    EXPECT_EQ(std::ranges::count(origins, Origin::Given), filledCount(givens));
    EXPECT_EQ(std::ranges::count(origins, Origin::Guessed), 1);
    EXPECT_EQ(std::ranges::count(origins, Origin::Deduced), kCells - filledCount(givens) - 1);
    EXPECT_EQ(lastPicture(scene).scoreboard.bestGrid, lastPicture(scene).after.digits);
    EXPECT_TRUE(lastPicture(scene).showsStakes);
}

TEST(SudokuNarration, ABacktrackComesToRestWhereItsTryBegan) {
    Random random(6);
    for (const Settings& settings : {fastSettings(), textbookSettings()}) {
        const auto search = freshPuzzle(random, 25)->search(settings);
        std::vector<Position> path{restingPosition(search->scene())};
        for (Step step; step.kind != StepKind::End && step.number < 400;) {
            step = search->advance();
            if (step.kind == StepKind::Try)
                path.push_back(restingPosition(search->scene()));
            if (step.kind == StepKind::Backtrack) {
                path.pop_back();
                ASSERT_TRUE(restingPosition(search->scene()) == path.back()) << "step " << step.number;
            }
        }
    }
}

} // namespace huisu::sudoku
