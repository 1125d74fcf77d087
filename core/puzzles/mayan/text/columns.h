#pragma once

#include "core/puzzles/mayan/rules/level.h"
#include "core/puzzles/mayan/text/rows.h"

// The contest's form: each column from the bottom up, ended by 0.
namespace huisu::mayan {

/// The first rows, as far as they seem meant as one board's columns. Faulty and surplus columns are among
/// them, so that they make one error and no second puzzle.
Rows columnsAt(Rows rows, bool afterMoves, int width);

/// Leaves out the first `skipped` tokens.
Result<Board> readColumns(Rows rows, std::size_t skipped, Size size);

} // namespace huisu::mayan
