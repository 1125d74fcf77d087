#pragma once

#include "core/mayan/board.h"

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

/// Lets blocks fall a row at a time, in all columns at once. Runs on any processor.
struct PortableGravity {
    template <int Quads>
    static Cells apply(const Geometry& geometry, Blocks<Quads>& blocks, Cells staying) {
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

    template <int Quads>
    static Cells apply(const Geometry& geometry, Blocks<Quads>& blocks, Cells staying) {
        // Each column's landed blocks are its lowest bits: the next bit up, less its bottom bit.
        Cells landed = 0 - geometry.bottomRow;
#pragma GCC unroll 5
        for (int x = 0; x < geometry.width; ++x)
            landed += only(geometry.cell(x, 0)) << countOf(staying & geometry.column(x));
        for (Lanes& quad : blocks.quads) {
            quad = Lanes{pack(quad[0], staying, landed), pack(quad[1], staying, landed),
                         pack(quad[2], staying, landed), pack(quad[3], staying, landed)};
        }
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
template <class Gravity, int Quads>
Aftermath makeMove(const Geometry& geometry, Blocks<Quads>& blocks, Cells occupied, int from, int to) {
    blocks.swap(from, to);
    if (const Cells both = only(from) | only(to); (occupied & both) != both)
        occupied = Gravity::apply(geometry, blocks, occupied ^ both);
    const Cells beforeMatching = occupied;
    while (const Cells runs = runsOf(geometry, blocks))
        occupied = Gravity::apply(geometry, blocks, occupied ^ runs);
    return {beforeMatching, occupied};
}

} // namespace huisu::mayan
