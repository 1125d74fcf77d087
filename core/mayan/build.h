#pragma once

#include "core/mayan/physics.h"

// The search has one body, which is compiled for a few cases. A Build says which: how blocks fall, how many
// quads of colours there are, and what is known of the board when compiling.
namespace huisu::mayan {

template <class GravityType, int Quads>
struct AnyRules {
    using Gravity = GravityType;
    static constexpr int kQuads = Quads;

    AnyRules(const Geometry& boardGeometry, bool verticalMoves)
        : geometry(boardGeometry), vertical(verticalMoves) {}

    const Geometry& geometry;
    bool vertical;
};

/// The contest's size and moves, with up to four colours.
template <class GravityType>
struct ContestRules {
    using Gravity = GravityType;
    static constexpr int kQuads = 1;

    ContestRules(const Geometry& /*boardGeometry*/, bool /*verticalMoves*/) {}

    static constexpr Geometry geometry{Size{}};
    static constexpr bool vertical = false;
};

} // namespace huisu::mayan
