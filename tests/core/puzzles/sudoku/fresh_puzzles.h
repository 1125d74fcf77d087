#pragma once

#include "core/puzzles/sudoku/sudoku.h"
#include "core/search/random.h"

namespace huisu::sudoku {

/// Digits in random cells, none of which clash. From about 25 on, most such grids have no completion.
inline Grid scatteredGivens(Random& random, int count) {
    const std::vector<int> cells = random.permutation(kCells);
    Grid grid{};
    for (int i = 0; i < count; ++i) {
        const Digits free = freeDigits(grid, cells[i]);
        while (free != 0 && grid[cells[i]] == 0) {
            const int digit = random.between(1, kSide);
            grid[cells[i]] = static_cast<std::uint8_t>((free & only(digit)) != 0 ? digit : 0);
        }
    }
    return grid;
}

/// Fills the cells from this one on with random digits; false if that cannot be done.
inline bool fillAtRandom(Random& random, Grid& grid, int cell = 0) {
    if (cell == kCells)
        return true;
    std::array<std::uint8_t, kSide> digits{1, 2, 3, 4, 5, 6, 7, 8, 9};
    random.shuffle(digits);
    const Digits free = freeDigits(grid, cell);
    for (const std::uint8_t digit : digits) {
        grid[cell] = digit;
        if ((free & only(digit)) != 0 && fillAtRandom(random, grid, cell + 1))
            return true;
    }
    grid[cell] = 0;
    return false;
}

/// So many cells of a random complete grid.
inline Grid solvableGivens(Random& random, int count) {
    Grid grid{};
    fillAtRandom(random, grid);
    const std::vector<int> cells = random.permutation(kCells);
    for (int i = count; i < kCells; ++i)
        grid[cells[i]] = 0;
    return grid;
}

inline PuzzlePtr freshPuzzle(Random& random, int givens) {
    return makePuzzle(solvableGivens(random, givens));
}

inline PuzzlePtr scatteredPuzzle(Random& random, int givens) {
    return makePuzzle(scatteredGivens(random, givens));
}

} // namespace huisu::sudoku
