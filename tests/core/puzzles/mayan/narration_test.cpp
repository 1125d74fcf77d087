#include "core/contract/search.h"
#include "core/puzzles/mayan/examiner/reading.h"
#include "core/puzzles/mayan/search/model.h"
#include "core/puzzles/mayan/story/picture.h"
#include "tests/core/puzzles/mayan/samples.h"
#include "tests/support/story.h"

#include <QRegularExpression>
#include <gtest/gtest.h>

namespace huisu::mayan {

namespace {

const BoardPicture& pictureIn(const Phase& phase) {
    return dynamic_cast<const BoardPicture&>(*phase.picture);
}

Scene firstCutBy(TechniqueId technique, const QString& text) {
    return test::firstCutBy(puzzleOf(text), kind().techniquesOf(Strategy::Textbook).with(technique),
                            technique)
        .scene;
}

std::vector<Move> movesMarked(const BoardPicture& picture, MoveMark::Kind kind) {
    std::vector<Move> moves;
    for (const MoveMark& mark : picture.moveMarks) {
        if (mark.kind == kind)
            moves.push_back(mark.move);
    }
    return moves;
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
    EXPECT_TRUE(scene.sentence.startsWith(
        "Move 1: push the red 1 in column 4, row 2 into the gap on its left. 6 block"));
}

TEST(MayanNarration, ACutNamesAndMarksItsCause) {
    const Scene fewLeft = firstCutBy(kFewLeft, "1/1 0/1 0/2 0/1 0/0");
    EXPECT_TRUE(fewLeft.sentence.startsWith("The blue 2 has only 1 block"));
    EXPECT_EQ(pictureIn(fewLeft.phases.at(0)).marked, only(Size{}.cell(2, 0)));

    const Scene tooFar = firstCutBy(kColumnBound, "1/9 0/0/9 0/0/9 0");
    EXPECT_TRUE(tooFar.evidence.value(0).startsWith("The grey 9 blocks need at least 2 sideways"));
    EXPECT_EQ(movesMarked(pictureIn(tooFar.phases.at(0)), MoveMark::Kind::Needed).size(), 2U);
    EXPECT_EQ(countOf(pictureIn(tooFar.phases.at(0)).marked), 3);

    // Both colours need one step, but not between the same columns.
    const Scene unshared = firstCutBy(kSharedMoves, "1/1 1 0/1 0/0/2 0/2 2 0");
    EXPECT_TRUE(unshared.sentence.startsWith("The colours need 2 sideways steps"));
    EXPECT_EQ(unshared.evidence.size(), 2);
}

TEST(MayanNarration, ARepeatedBoardNamesTheMovesThatFirstLedToIt) {
    for (const Options& rules : {Options(), Options{{"fewest", ""}}}) {
        Level level = levelOf(*puzzleOf("5/1 0/2 1 0/2 3 0/3 1 0/2 3 1 2 0", rules));
        const Snapshot cut =
            test::firstCutBy(makePuzzle(level), TechniqueSet().with(kFailedPositions), kFailedPositions);
        ASSERT_EQ(cut.step.kind, StepKind::Cut);
        const BoardPicture& picture = pictureIn(cut.scene.phases.at(0));
        EXPECT_EQ(picture.onRight.at(0).board, picture.board);
        static const QRegularExpression move(R"(column (\d), row (\d) (.))");
        int moves = 0;
        for (const QRegularExpressionMatch& match : move.globalMatch(cut.scene.evidence.value(0))) {
            level.board = afterMove(level.size, level.board,
                                    {match.captured(1).toInt(), match.captured(2).toInt(),
                                     match.captured(3) == u'→' ? Direction::Right : Direction::Left});
            ++moves;
        }
        EXPECT_TRUE(moves > 0 || cut.scene.evidence.value(0).startsWith("It is the starting board"));
        EXPECT_EQ(level.board, picture.board);
    }
}

TEST(MayanNarration, ABacktrackShowsTheBoardBeforeItsMoveAndAllThatFailedAfterIt) {
    const PuzzlePtr puzzle = kind().examples().front().puzzle;
    const Snapshot back = test::firstExhaustion(puzzle, kind().techniquesOf(Strategy::Textbook));
    const BoardPicture& before = pictureIn(back.scene.phases.back());
    EXPECT_EQ(before.board, levelOf(*puzzle).board);
    EXPECT_TRUE(before.takesBack && back.scene.phases.front().backwards);
    EXPECT_EQ(before.move, moveOf(back.step.choice));
    EXPECT_EQ(movesMarked(before, MoveMark::Kind::Failed).size(), 1U);
    const BoardPicture& after = before.onRight.at(0);
    EXPECT_EQ(movesMarked(after, MoveMark::Kind::Failed).size(),
              back.tree.root.children.back().children.size());
    EXPECT_EQ(countOf(before.doomed), countOf(before.board.occupied()) - countOf(after.board.occupied()));
}

TEST(MayanNarration, TheBlocksThatAMoveDoomsAreFollowedThroughItsFalls) {
    const Level level = levelOf(*puzzleOf("1/2 1 0/1 0/3 1 0/0/0"));
    // The red block at (2, 1) falls into the row only once the yellow one is gone.
    EXPECT_EQ(doomedBy(levelOf(*puzzleOf("1/1 0/1 0/3 1 0/0/0")), {2, 0, Direction::Right}),
              only(level.size.cell(0, 0)) | only(level.size.cell(1, 0)) | only(level.size.cell(2, 1)));
    EXPECT_EQ(doomedBy(level, {2, 0, Direction::Right}), 0U);
}

TEST(MayanNarration, TheReasonsAccountForEverySkippedMove) {
    TechniqueSet seen;
    for (const TechniqueSet techniques :
         {kind().techniquesOf(Strategy::Fast), kind().techniquesOf(Strategy::Fast).without(kLastMoves)}) {
        const auto search = kind().examples().back().puzzle->search({techniques});
        for (Tally before; search->step().number < 400; before = search->tally(), search->advance()) {
            if (search->step().kind > StepKind::Try)
                continue;
            Tally told = before;
            for (const Reason& reason : search->reasons()) {
                told.uses[reason.technique] +=
                    movesMarked(pictureIn(reason.scene.phases.at(0)), MoveMark::Kind::Skipped).size();
                seen = seen.with(reason.technique);
            }
            ASSERT_EQ(told.uses, search->tally().uses) << "step " << search->step().number;
        }
    }
    EXPECT_EQ(seen, TechniqueSet()
                        .with(kLeftIntoGap)
                        .with(kColumnBound)
                        .with(kLastMoves)
                        .with(kOneEqualSwap)
                        .with(kOneOrder));
}

/// A program that restores its board right before each move is never seen to do so.
TEST(MayanNarration, AWrongClearIsNotTakenForAMissingRestore) {
    using judge::Moment;
    const PuzzlePtr puzzle = puzzleOf("1/0/2 1 1 0/1 1 0/0/0");
    const Level level = levelOf(*puzzle);
    const auto follower = kind().examiner().follower({.puzzle = puzzle});
    judge::Record record(follower->start());
    const auto scribe = follower->scribe(record, 0);
    const auto search = [&](const Board& board) {
        for (const Moment::Kind kind : {Moment::Kind::Call, Moment::Kind::Return})
            scribe->see({.kind = kind, .values = valuesOf(board)});
    };
    scribe->see({.values = follower->start()});
    for (const int y : {0, 2})
        search(afterMove(level.size, level.board, {1, y, Direction::Right}));
    // The block that is pushed left has lined up while it fell.
    search(boardOf(level.size, {{}, {2}, {1}, {}, {}}));
    EXPECT_EQ(record.breach.value().kind, "vanish");
    EXPECT_EQ(moveOf(record[record.breach->node].choice), (Move{1, 2, Direction::Left}));
}

TEST(MayanNarration, TheAnswerIsSaidInWordsBeforeItsCode) {
    const PuzzlePtr puzzle = puzzleOf("2/1 0/1 0/0/1 0/0");
    const Scene end =
        test::firstStep(puzzle, {}, [](const Step& step) { return step.kind == StepKind::End; }).scene;
    EXPECT_EQ(end.sentence, "Solved by moving: column 0, row 0 →; then column 3, row 0 ←.");
    EXPECT_EQ(end.evidence.value(0), "As output, with 1 for right and -1 for left, that is 0 0 1 / 3 0 -1.");
    EXPECT_EQ(puzzle->storyboard(puzzle->solveFast().solution.value()).at(1).sentence,
              "Move 2: column 3, row 0 ←");
}

TEST(MayanNarration, ADrawingIsToldItsFaults) {
    const PuzzlePtr puzzle = puzzleOf("1/1 0/1 0/1 2 0/0/3 4 3 3 4 4 0/", {});
    ASSERT_EQ(puzzle->problems().size(), 2U);
    EXPECT_TRUE(puzzle->problems()[0].message.contains("run at (0, 0)"));
    EXPECT_TRUE(puzzle->problems()[1].message.startsWith("The blue 2 has only 1 block"));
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
    EXPECT_TRUE(firstMoveOf(2).sentence.contains("in 6 rounds"));
    EXPECT_TRUE(firstMoveOf(3).sentence.contains("only uses up a move"));
    Level impossible = levelOf(*examples[4].puzzle);
    EXPECT_EQ(makePuzzle(impossible)->solveFast().status, Status::Unsolvable);
    ++impossible.moves;
    EXPECT_EQ(makePuzzle(impossible)->solveFast().status, Status::Solved);
}

} // namespace

} // namespace huisu::mayan
