// A line and a box each hold every digit once. So a digit that fits nowhere else in the line, or nowhere else
// in the box, is in the triad that they share, and in no other cell of either.
#pragma once

#include "core/puzzles/sudoku/search/triad.h"
#include "core/search/technique.h"

namespace huisu::sudoku {

inline constexpr Technique kLockedCandidates{
    4, "locked-candidates", Technique::Role::Deduction, {Strategy::Fast}};

HUISU_INLINE Lanes lockedInto(const Triad& triad, const Lanes& restOfLine, const Lanes& restOfBox) {
    return triad.may & ~(restOfLine & restOfBox);
}

} // namespace huisu::sudoku
