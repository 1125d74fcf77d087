#include "core/contract/search.h"
#include "core/puzzles/sudoku/story/game.h"
#include "tests/core/puzzles/sudoku/samples.h"

#include <gtest/gtest.h>

namespace huisu::sudoku {

namespace {

const SudokuGame& sudokuIn(const GamePtr& game) {
    return dynamic_cast<const SudokuGame&>(*game);
}

GamePtr filledIn(GamePtr game, const std::vector<int>& digits) {
    for (int cell = 0; cell < kCells; ++cell) {
        if (GamePtr next = sudokuIn(game).write(cell, digits[cell]))
            game = next;
    }
    return game;
}

} // namespace

TEST(SudokuGame, OnlyTheBestCompletionWins) {
    const PuzzlePtr puzzle = makePuzzle(gridFrom(kTwoEndings));
    const auto search = puzzle->search(textbookSettings());
    while (search->advance().kind != StepKind::Solution) {
    }
    const GamePtr lesser = filledIn(puzzle->play(), search->solutionHere().values);
    EXPECT_EQ(lesser->standing(), Game::Standing::Lost);
    EXPECT_TRUE(lesser->scene().sentence.contains("2848 is possible"));
    EXPECT_FALSE(lesser->advise({})->canWin);
    EXPECT_EQ(filledIn(lesser, puzzle->solveFast().solution->values)->standing(), Game::Standing::Won);
}

TEST(SudokuGame, OnlyAdviceSearchesForTheBestScore) {
    const GamePtr game = makePuzzle(gridFrom(kTwoEndings))->play();
    // The search may have been stopped, so the sentence does not promise a score.
    EXPECT_TRUE(game->scene().sentence.endsWith("to fill."));
    EXPECT_FALSE(game->scene().sentence.contains("2848"));
    const GamePtr later = sudokuIn(game).markCandidates();
    EXPECT_TRUE(game->advise({})->canWin);
    EXPECT_TRUE(later->scene().sentence.contains("2848"));
}

TEST(SudokuGame, AClashIsShownAndCanBeMended) {
    const GamePtr clashing = SudokuGame(gridFrom("5")).write(8, 5);
    EXPECT_EQ(clashing->scene().sentence, "Row 1 has the digit 5 twice.");
    EXPECT_EQ(clashing->standing(), Game::Standing::Playing);
    EXPECT_FALSE(clashing->advise({})->canWin);
    EXPECT_TRUE(sudokuIn(clashing).write(8, 0)->advise({})->canWin);
}

TEST(SudokuGame, GivensCannotBeChanged) {
    const SudokuGame game(gridFrom("5"));
    EXPECT_EQ(game.write(0, 4), nullptr);
    EXPECT_EQ(game.write(0, 0), nullptr);
    EXPECT_EQ(game.toggleMark(0, 4), nullptr);
}

TEST(SudokuGame, ADigitRubsOutThePencilMarksOfItsPeers) {
    const GamePtr marked = SudokuGame(gridFrom("5")).markCandidates();
    const GamePtr written = sudokuIn(marked).write(1, 7);
    const auto& marks = sudokuIn(written).position().marks;
    EXPECT_EQ(marks[1], 0);
    EXPECT_EQ(marks[2], kAllDigits & ~only(5) & ~only(7));
    EXPECT_EQ(marks[kCells - 1], kAllDigits);
    EXPECT_EQ(sudokuIn(sudokuIn(written).toggleMark(2, 7)).position().marks[2], kAllDigits & ~only(5));
}

} // namespace huisu::sudoku
