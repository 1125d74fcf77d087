#pragma once

#include "core/puzzles/mayan/rules/board.h"

// How blocks match and fall. The search, the animation and play all use these.
namespace huisu::mayan {

/// Every block that stands in a horizontal or vertical run of three or more.
template <int Quads>
Cells runsOf(const Geometry& geometry, const Blocks<Quads>& blocks) {
    const int height = geometry.height;
    const Cells lowRows = geometry.under(geometry.belowTop);
    return blocks.gather([&](const Lanes& quad) {
        const Lanes up = quad & quad >> 1 & quad >> 2 & lowRows;
        const Lanes across = quad & quad >> height & quad >> 2 * height;
        return up | up << 1 | up << 2 | across | across << height | across << 2 * height;
    });
}

/// The blocks that have an empty cell somewhere below them.
inline Cells floatingOf(const Geometry& geometry, Cells occupied) {
    // The carry of the addition runs up each column as far as its first hole or its top row.
    const Cells solid = occupied & geometry.belowTop;
    const Cells stop = (solid + geometry.bottomRow) & ~solid;
    return occupied & ~(stop | (stop - geometry.bottomRow));
}

// A Gravity's apply() lets the blocks in `staying` land, drops all others, and returns the cells now taken.
// Only the first `Colours` lanes may hold blocks.

/// Lets blocks fall a row at a time, in all columns at once. Runs on any processor.
struct PortableGravity {
    template <int Colours>
    static Cells apply(const Geometry& geometry, Blocks<quadsFor(Colours)>& blocks, Cells staying) {
        blocks.remove(~staying);
        while (const Cells floating = floatingOf(geometry, staying)) {
            staying = (staying ^ floating) | floating >> 1;
            for (Lanes& quad : blocks.quads)
                quad = (quad & ~floating) | (quad & floating) >> 1;
        }
        return staying;
    }
};

#ifdef __x86_64__
/// Lets blocks fall all the way at once, by gathering each colour's bits and scattering them again.
struct Bmi2Gravity {
    [[gnu::target("bmi2")]] static Cells pack(Cells cells, Cells from, Cells to) {
        return __builtin_ia32_pdep_di(__builtin_ia32_pext_di(cells, from), to);
    }

    template <int Colours>
    static Cells apply(const Geometry& geometry, Blocks<quadsFor(Colours)>& blocks, Cells staying) {
        // Follow every other column by its own holes. Gathering ones at the blocks and zeros at the holes
        // then sorts each column.
        const Cells even = geometry.evenColumns;
        const Cells holes = ~staying << geometry.height;
        const Cells exchanged = (staying ^ holes) & even;
        const Cells landed = pack(even, holes ^ exchanged, even) |
                             pack(geometry.all ^ even, staying ^ exchanged, geometry.all ^ even);
        const auto fallen = [&](int lane, Cells cells) {
            return lane < Colours ? pack(cells, staying, landed) : 0;
        };
        for (Lanes& quad : blocks.quads)
            quad = Lanes{fallen(0, quad[0]), fallen(1, quad[1]), fallen(2, quad[2]), fallen(3, quad[3])};
        return landed;
    }
};
#endif

/// What a move has done.
struct Aftermath {
    Cells beforeMatching = 0; ///< the cells taken once the moved block had landed
    Cells occupied = 0;       ///< the cells taken in the end
};

/// Exchanges two cells, lets blocks fall, and removes runs until nothing matches.
template <class Gravity, int Colours>
Aftermath makeMove(const Geometry& geometry, Blocks<quadsFor(Colours)>& blocks, Cells occupied, int from,
                   int to) {
    blocks.swap(from, to);
    if (const Cells both = only(from) | only(to); (occupied & both) != both)
        occupied = Gravity::template apply<Colours>(geometry, blocks, occupied ^ both);
    const Cells beforeMatching = occupied;
    while (const Cells runs = runsOf(geometry, blocks))
        occupied = Gravity::template apply<Colours>(geometry, blocks, occupied ^ runs);
    return {beforeMatching, occupied};
}

} // namespace huisu::mayan
