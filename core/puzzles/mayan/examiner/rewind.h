#pragma once

#include "core/puzzles/mayan/rules/level.h"
#include "core/search/random.h"

#include <optional>

// Random boards can hardly ever be cleared, so boards are built backwards from the empty one, move by move.
namespace huisu::mayan {

/// What to favour while a board is built. The numbers are percentages.
struct Taste {
    std::vector<Colour> palette;
    int upright = 35;  ///< vertical runs
    int longRuns = 15; ///< runs of four or five
    int crosses = 10;  ///< runs with another through them
    int pushes = 40;   ///< moves into a gap
    int towering = 0;  ///< runs on top of two neighbouring columns, so that each can feed the other
    int towersAt = 0;  ///< the left one of those
};

/// A board without a run that one move turns into the level's board. About `blocks` blocks vanish on the way,
/// and `most - blocks` is room that is either used up or left for at least one more run.
std::optional<Board> boardBefore(const Level& level, int blocks, int most, const Taste& taste,
                                 Random& random);

} // namespace huisu::mayan
