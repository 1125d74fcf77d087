#pragma once

#include "core/puzzle/report.h"

namespace huisu {

/// Solves reports[i].puzzle with reports[i].settings for every i on up to `threads` threads, and calls
/// `finished(i)` for each, in order and one at a time. Threads that run out of puzzles help with those still
/// being searched. A report without a puzzle is passed over, and still announced.
void solveAll(std::vector<Report>& reports, const Limits& limits, int threads,
              const std::function<void(std::size_t)>& finished);

} // namespace huisu
