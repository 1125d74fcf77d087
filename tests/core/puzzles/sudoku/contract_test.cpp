#include "core/puzzles/sudoku/search/model.h"
#include "tests/core/contract/contract.h"
#include "tests/core/puzzles/sudoku/samples.h"
#include "tests/core/puzzles/sudoku/subjects.h"

namespace huisu::test {

INSTANTIATE_TEST_SUITE_P(Sudoku, Contract, testing::ValuesIn(sudokuSubjects()));

/// Most grids share their best score with others, so this shows whichever thread's grid is taken.
TEST(SudokuThreads, TheBestGridIsThatOfOneThread) {
    const TechniqueSet textbook = sudoku::textbookSettings().techniques;
    const TechniqueSet fast = sudoku::kind().techniquesOf(Strategy::Fast);
    const TechniqueSet bounded = textbook.with(sudoku::kScoreBound);
    int shared = 0;
    for (int seed = 1; seed <= 8; ++seed) {
        Random random(seed);
        const PuzzlePtr puzzle = sudoku::freshPuzzle(random, 29);
        for (const Settings& settings :
             {Settings{textbook}, Settings{bounded}, Settings{bounded.with(sudoku::kStrikeSmallDigits)},
              Settings{fast}, Settings{fast, true}}) {
            SpareCores cores(3);
            const Outcome together = puzzle->solve(settings, {.cores = &cores, .secondsAlone = 0});
            EXPECT_EQ(together.solution, puzzle->solve(settings, {}).solution) << "seed " << seed;
            shared += together.threads > 1 ? 1 : 0;
        }
    }
    EXPECT_GE(shared, 20);
}

} // namespace huisu::test
