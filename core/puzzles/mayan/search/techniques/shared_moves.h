// Two blocks share a move only if they cross the same boundary between columns in opposite directions. So a
// solution spends on each boundary at least as many moves as its busier direction has blocks, and a board is
// cut where no choice of a route for each colour fits in the moves left.
//
// Routes are known only as far as `last-moves` plays ahead, and that is quicker. So this is not in `fast`.
#pragma once

#include "core/puzzles/mayan/search/techniques/column_bound.h"

#include <cassert>

namespace huisu::mayan {

inline constexpr Technique kSharedMoves{3, "shared-moves", Technique::Role::Pruning, {}};

/// Whether the colours from `colour` to `last` have a route each that fits, together with the traffic so far.
[[gnu::noinline]] inline bool fitsFrom(const Prospect* const* colour, const Prospect* const* last,
                                       Traffic soFar, int moves) {
    for (const Traffic& route : (*colour)->routesUpTo(moves)) {
        const Traffic traffic = soFar + route;
        if (traffic.movesNeeded() <= moves && (colour == last || fitsFrom(colour + 1, last, traffic, moves)))
            return true;
    }
    return false;
}

template <int Colours>
bool routesFit(const ColumnSurvey<Colours>& survey, int moves) {
    if (survey.totalDistance() <= moves || moves > Prospect::kHorizon)
        return true;
    std::array<const Prospect*, Colours + 1> travellers;
    std::size_t count = 0;
#pragma GCC unroll 16
    for (const Prospect* prospect : survey.prospects()) {
        travellers[count] = prospect;
        count += prospect->distance > 0 ? 1 : 0;
    }
    assert(count > 0);
    return fitsFrom(&travellers.front(), &travellers[count - 1], {}, moves);
}

} // namespace huisu::mayan
