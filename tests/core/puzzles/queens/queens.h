#pragma once

#include "core/contract/puzzle.h"

/// N queens: the worked example of how to add a puzzle, and the tests' puzzle for shared code.
namespace huisu::queens {

const Kind& kind();
PuzzlePtr puzzleOfSize(int size);

} // namespace huisu::queens
