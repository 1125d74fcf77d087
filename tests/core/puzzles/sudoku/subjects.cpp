#include "tests/core/puzzles/sudoku/subjects.h"

#include "tests/core/puzzles/sudoku/naive.h"
#include "tests/core/puzzles/sudoku/samples.h"

namespace huisu::test {

namespace {

PuzzlePtr smallSudoku(Random& random) {
    return sudoku::makePuzzle(sudoku::smallGivens(random, 32));
}

Truth visitEveryCompletion(const Puzzle& puzzle) {
    const naive_sudoku::Result truth = naive_sudoku::solve(puzzle.text().toStdString());
    return {truth.completions,
            [truth](const QString& answer) { return answer == QString("%1\n").arg(truth.bestScore); }};
}

PuzzlePtr longSudoku(Random& random) {
    for (;;) {
        PuzzlePtr puzzle = sudoku::freshPuzzle(random, 28);
        const Outcome outcome = puzzle->solve(sudoku::textbookSettings(), {.nodes = 300'000});
        if (outcome.status == Status::Solved && outcome.tally.nodes > 50'000)
            return puzzle;
    }
}

} // namespace

std::vector<Subject> sudokuSubjects() {
    return {{"grids", &sudoku::kind(), smallSudoku, visitEveryCompletion, longSudoku}};
}

} // namespace huisu::test
