#pragma once

#include "core/contract/puzzle.h"

namespace huisu::mayan {

/// Reads the contest's columns, and pictures of boards.
Result<std::vector<Entry>> readLevels(const Text& text, const Options& options);

} // namespace huisu::mayan
