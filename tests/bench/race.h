#pragma once

#include "core/contract/puzzle.h"

namespace huisu::bench {

/// Times huisu-cli on a pack, with one thread and with all cores, and a peer if its command is not empty.
/// Prints the times, and returns whether the answers agree.
bool race(const std::vector<PuzzlePtr>& pack, const QString& peerCommand);

} // namespace huisu::bench
