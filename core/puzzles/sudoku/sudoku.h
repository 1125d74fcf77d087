#pragma once

#include "core/contract/puzzle.h"
#include "core/puzzles/sudoku/rules/grid.h"

namespace huisu::sudoku {

const Kind& kind();

/// Any givens make a puzzle. If they clash, its answer is -1.
PuzzlePtr makePuzzle(const Grid& givens);

/// The puzzle must be a target sudoku.
const Grid& givensOf(const Puzzle& puzzle);

/// A completion with the highest score, by the fast search; nothing if there is none.
std::optional<Grid> bestCompletion(const Grid& givens);

} // namespace huisu::sudoku
