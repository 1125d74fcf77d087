#include "tests/contract/contract.h"
#include "tests/sudoku/naive.h"
#include "tests/sudoku/samples.h"

namespace huisu::test {

namespace {

Truth visitEveryCompletion(const Puzzle& puzzle) {
    const naive_sudoku::Result truth = naive_sudoku::solve(puzzle.text().toStdString());
    return {truth.completions,
            [truth](const QString& answer) { return answer == QString("%1\n").arg(truth.bestScore); }};
}

PuzzlePtr longSudoku(Random& random) {
    for (;;) {
        PuzzlePtr puzzle = sudoku::freshPuzzle(random, 26);
        const Outcome outcome = puzzle->solve(sudoku::textbookSettings(), {.nodes = 3'000'000});
        if (outcome.status == Status::Solved && outcome.tally.nodes > 700'000)
            return puzzle;
    }
}

} // namespace

INSTANTIATE_TEST_SUITE_P(
    Sudoku, Contract,
    testing::Values(Subject{
        .kind = &sudoku::kind(),
        .randomPuzzle = [](Random& random) { return sudoku::makePuzzle(sudoku::smallGivens(random, 32)); },
        .naive = visitEveryCompletion,
        .longPuzzle = longSudoku}));

} // namespace huisu::test
