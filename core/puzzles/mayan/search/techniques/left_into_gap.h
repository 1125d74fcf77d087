// Dragging a block left onto another gives the same board as dragging that one right, which comes first in
// answer order. So a block is dragged left only into a gap, and the first solution stays.
#pragma once

#include "core/puzzles/mayan/rules/geometry.h"
#include "core/search/technique.h"

namespace huisu::mayan {

inline constexpr Technique kLeftIntoGap{
    0, "left-into-gap", Technique::Role::Pruning, {Strategy::Textbook, Strategy::Skilled, Strategy::Fast}};

/// The moves that could be made from either side. Both sets give a move by the left one of its two cells.
inline Cells needlessLeftDrags(Cells rightDrags, Cells leftDrags) {
    return rightDrags & leftDrags;
}

} // namespace huisu::mayan
