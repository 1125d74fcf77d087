#pragma once

#include "core/contract/puzzle.h"
#include "core/puzzles/mayan/rules/level.h"

namespace huisu::mayan {

/// The rules of that game, on an empty board.
inline const Level kMoveTheBox{.size = {7, 9}, .vertical = true, .fewest = true};

OptionSpec sizeOption();
OptionSpec verticalOption();
OptionSpec fewestOption();

/// An empty level with the size, moves and rules that the options ask for.
Result<Level> rulesOf(const Options& options);

/// Reads the contest's columns, and pictures of boards.
Result<std::vector<Entry>> readLevels(const Text& text, const Options& options);

} // namespace huisu::mayan
