#pragma once

#include "core/puzzles/mayan/rules/physics.h"
#include "core/puzzles/mayan/search/prospect.h"

// The search has one body, which is compiled for a few cases. A Build says which: how blocks fall, how many
// colours there are at most, and what is known of the board when compiling.
namespace huisu::mayan {

template <class GravityType, int Colours>
struct AnyRules {
    using Gravity = GravityType;
    static constexpr int kColours = Colours;

    AnyRules(const Geometry& boardGeometry, const ColumnCounter& boardCounter, bool verticalMoves)
        : geometry(boardGeometry), counter(boardCounter), vertical(verticalMoves) {}

    const Geometry& geometry;
    const ColumnCounter& counter;
    bool vertical;
};

/// The contest's size and moves.
template <class GravityType, int Colours>
struct ContestRules {
    using Gravity = GravityType;
    static constexpr int kColours = Colours;

    ContestRules(const Geometry& /*boardGeometry*/, const ColumnCounter& /*boardCounter*/,
                 bool /*verticalMoves*/) {}

    static constexpr Geometry geometry{Size{}};
    static constexpr ColumnCounter counter{geometry};
    static constexpr bool vertical = false;
};

} // namespace huisu::mayan
