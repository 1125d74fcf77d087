#include "core/puzzles/sudoku/examiner/examiner.h"
#include "core/puzzles/sudoku/sudoku.h"
#include "core/puzzles/sudoku/text/writer.h"

namespace huisu::sudoku {

/// A sudoku is the simpler the fewer blanks it has. No step adds a clash.
std::vector<PuzzlePtr> fullerGrids(const judge::Case& test) {
    const Grid& givens = givensOf(*test.puzzle);
    std::vector<PuzzlePtr> steps;
    const auto copyFromBest = [&](int first, int count) {
        Grid grid = givens;
        std::copy_n(gridOf(*test.solution).begin() + first, count, grid.begin() + first);
        if (grid != givens)
            steps.push_back(makePuzzle(grid));
    };
    for (const int count : {kCells, 3 * kSide, kSide}) {
        for (int first = 0; test.solution && first < kCells; first += count)
            copyFromBest(first, count);
    }

    for (int cell = 0; cell < kCells; ++cell) {
        const Digits free = givens[cell] == 0 ? freeDigits(givens, cell) : 0;
        for (int digit = 1; digit <= kSide; ++digit) {
            Grid grid = givens;
            grid[cell] = digit;
            if ((free & only(digit)) != 0)
                steps.push_back(makePuzzle(grid));
        }
    }
    return steps;
}

} // namespace huisu::sudoku
