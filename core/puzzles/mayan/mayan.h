#pragma once

#include "core/contract/puzzle.h"
#include "core/puzzles/mayan/rules/level.h"

namespace huisu::mayan {

const Kind& kind();

PuzzlePtr makePuzzle(const Level& level);
PuzzlePtr contestPuzzle(int moves, const Columns& columns);
/// Of a puzzle of this kind.
const Level& levelOf(const Puzzle& puzzle);

} // namespace huisu::mayan
