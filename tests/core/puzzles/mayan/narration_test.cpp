#include "core/contract/search.h"
#include "core/puzzles/mayan/search/model.h"
#include "core/puzzles/mayan/story/picture.h"
#include "tests/core/puzzles/mayan/samples.h"

#include <gtest/gtest.h>

namespace huisu::mayan {

namespace {

const BoardPicture& pictureIn(const Phase& phase) {
    return dynamic_cast<const BoardPicture&>(*phase.picture);
}

Scene firstCutBy(TechniqueId technique, const QString& text) {
    const auto search = puzzleOf(text)->search({kind().techniquesOf(Strategy::Textbook).with(technique)});
    for (Step step; step.kind != StepKind::End; step = search->advance()) {
        if (step.kind == StepKind::Cut && step.verdict.technique == technique)
            return search->scene();
    }
    return {"no such cut"};
}

TEST(MayanNarration, AMoveShowsEachOfItsPhases) {
    const Level level = levelOf(*puzzleOf("1/0/0/1 0/0/1 2 1 2 2 0"));
    const Scene scene = moveScene(level, {4, 2, Direction::Left}, 0);
    QStringList names;
    Board board = level.board;
    for (const Phase& phase : scene.phases) {
        names << phase.name;
        EXPECT_EQ(pictureIn(phase).board, board);
        board = pictureIn(phase).after();
    }
    EXPECT_EQ(names.join(' '), "swap fall match vanish");
    EXPECT_TRUE(board.isEmpty());
    EXPECT_TRUE(scene.sentence.startsWith("Move 1: push the 1 at (4, 2) left; 6 block"));
}

TEST(MayanNarration, ACutNamesAndMarksItsCause) {
    const Scene fewLeft = firstCutBy(kFewLeft, "1/1 0/1 0/2 0/1 0/0");
    EXPECT_TRUE(fewLeft.sentence.startsWith("Cut: colour 2 has 1 block"));
    EXPECT_EQ(pictureIn(fewLeft.phases.at(0)).marked, only(Size{}.cell(2, 0)));

    const Scene tooFar = firstCutBy(kColumnBound, "1/9 0/0/9 0/0/9 0");
    EXPECT_TRUE(tooFar.sentence.startsWith("Cut: colour 9 needs at least 2 sideways moves"));
    EXPECT_EQ(countOf(pictureIn(tooFar.phases.at(0)).marked), 3);

    // Both colours need one step, but not between the same columns.
    const Scene unshared = firstCutBy(kSharedMoves, "1/1 1 0/1 0/0/2 0/2 2 0");
    EXPECT_TRUE(unshared.sentence.startsWith("Cut: colours 1, 2 need 2 sideways steps"));

    EXPECT_TRUE(firstCutBy(kFailedPositions, "4/1 0/2 1 0/2 3 4 0/3 1 0/2 4 3 4 0")
                    .sentence.contains("failed before"));
}

TEST(MayanNarration, ADrawingIsToldItsFaults) {
    const PuzzlePtr puzzle = puzzleOf("1/1 0/1 0/1 2 0/0/3 4 3 3 4 4 0/", {});
    ASSERT_EQ(puzzle->problems().size(), 2U);
    EXPECT_TRUE(puzzle->problems()[0].message.contains("run at (0, 0)"));
    EXPECT_TRUE(puzzle->problems()[1].message.startsWith("Colour 2 has only 1 block"));
    EXPECT_EQ(countOf(pictureIn(puzzle->scene().phases.at(0)).marked), 4);
    EXPECT_TRUE(puzzle->isSearchable());
    EXPECT_FALSE(kind().cleared(*puzzle)->isSearchable());
}

TEST(MayanNarration, TheReadableAnswerDrawsEachMove) {
    const PuzzlePtr puzzle = puzzleOf("1/12 0/12 0/0/12 0/0");
    const QString text = puzzle->readableAnswer(puzzle->solveFast().solution.value());
    EXPECT_TRUE(text.contains("[3 0 -1]\n"
                              "  0 | 12  12   . [12]  .\n"
                              "    +--------------------\n"
                              "       0   1   2   3   4\n"))
        << text.toStdString();
}

TEST(MayanNarration, TheExamplesShowWhatTheyPromise) {
    const std::vector<Example> examples = kind().examples();
    const auto firstMoveOf = [&](int index) {
        const Puzzle& puzzle = *examples.at(index).puzzle;
        return puzzle.replay(puzzle.solveFast().solution.value()).front();
    };
    const Outcome first = examples[0].puzzle->solve({kind().techniquesOf(Strategy::Textbook)}, {});
    EXPECT_LT(first.tally.nodes, 30U);
    EXPECT_EQ(first.tally.uses[kFewLeft], 1U);
    EXPECT_EQ(countOf(pictureIn(firstMoveOf(1).phases.at(2)).runs), 5);
    EXPECT_TRUE(firstMoveOf(2).sentence.contains("cascade of 6 rounds"));
    EXPECT_TRUE(firstMoveOf(3).sentence.contains("nothing changes"));
    Level impossible = levelOf(*examples[4].puzzle);
    EXPECT_EQ(makePuzzle(impossible)->solveFast().status, Status::Unsolvable);
    ++impossible.moves;
    EXPECT_EQ(makePuzzle(impossible)->solveFast().status, Status::Solved);
}

} // namespace

} // namespace huisu::mayan
