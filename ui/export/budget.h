#pragma once

#include "core/contract/puzzle.h"

namespace huisu {

// A picture export ends within 10 s and 300 MB. Its cost is estimated before anything is drawn, so that what
// is left out or refused depends on the puzzle alone, and never on the clock. bench_exports checks the
// estimates.

/// In estimated milliseconds. Half of the time is kept for a slower machine.
inline constexpr double kExportBudget = 5000;

inline constexpr double kCostOfGifPixel = 2e-5;
inline constexpr double kCostOfPngPixel = 5.5e-5;

/// Of one of the puzzle's pictures, without its pixels.
double costOfDrawing(const Puzzle& puzzle);

/// Whether an SVG of the puzzle's picture fits in memory.
bool fitsInSvg(const Puzzle& puzzle);

tl::unexpected<Diagnostic> tooLargeFor(const QString& format, const Puzzle& puzzle);

} // namespace huisu
