#pragma once

#include "core/contract/report.h"

namespace huisu {

/// The cores that this process may use.
int coreCount();

/// Solves on all cores.
Outcome solveOnAllCores(const Puzzle& puzzle, const Settings& settings, Limits limits);

/// Solves reports[i].puzzle with reports[i].settings for every i on up to `threads` threads, and calls
/// `finished(i)` for each, in order and one at a time. Threads that run out of puzzles help with those still
/// being searched, and leave them their share of the memory cap. A report without a puzzle is passed over,
/// and still announced.
void solveAll(std::vector<Report>& reports, const Limits& limits, int threads,
              const std::function<void(std::size_t)>& finished);

} // namespace huisu
