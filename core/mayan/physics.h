#pragma once

#include "core/mayan/board.h"

// How blocks match and fall. The search, the animation and play all use these.
namespace huisu::mayan {

/// Every block that stands in a horizontal or vertical run of three or more.
inline Cells runsOf(const Geometry& geometry, const Board& board) {
    const Cells occupied = board.occupied();
    const Cells pairsUp = board.alikeAt(1) & occupied & geometry.belowTop;
    const Cells pairsAcross = board.alikeAt(geometry.height) & occupied;
    const Cells up = pairsUp & pairsUp >> 1;
    const Cells across = pairsAcross & geometry.leftOf(pairsAcross);
    return up | up << 1 | up << 2 | across | across << geometry.height | across << 2 * geometry.height;
}

/// The blocks that have an empty cell somewhere below them.
inline Cells floatingOf(const Geometry& geometry, Cells occupied) {
    // The carry of the addition runs up each column as far as its first hole or its top row.
    const Cells solid = occupied & geometry.belowTop;
    const Cells stop = (solid + geometry.bottomRow) & ~solid;
    return occupied & ~(stop | (stop - geometry.bottomRow));
}

/// Lets blocks fall a row at a time, in all columns at once. Runs on any processor.
struct PortableGravity {
    static void apply(const Geometry& geometry, Board& board) {
        Cells occupied = board.occupied();
        Lanes planes = board.planes;
        while (const Cells floating = floatingOf(geometry, occupied)) {
            occupied = (occupied ^ floating) | floating >> 1;
            planes = (planes & ~floating) | (planes & floating) >> 1;
        }
        board.planes = planes;
    }
};

#ifdef __x86_64__
/// Lets blocks fall all the way at once, by gathering each plane's bits and scattering them again.
struct Bmi2Gravity {
    [[gnu::target("bmi2")]] static Cells pack(Cells plane, Cells from, Cells to) {
        return __builtin_ia32_pdep_di(__builtin_ia32_pext_di(plane, from), to);
    }

    [[gnu::target("bmi2,popcnt")]] static void apply(const Geometry& geometry, Board& board) {
        const Cells occupied = board.occupied();
        Cells landed = 0;
        for (int shift = 0; shift < geometry.width * geometry.height; shift += geometry.height)
            landed |= before(countOf(occupied >> shift & geometry.firstColumn)) << shift;
        const Lanes planes = board.planes;
        board.planes = Lanes{pack(planes[0], occupied, landed), pack(planes[1], occupied, landed),
                             pack(planes[2], occupied, landed), pack(planes[3], occupied, landed)};
    }
};
#endif

/// Removes runs and lets blocks fall until nothing matches. Returns whether anything vanished.
template <class Gravity>
bool cascade(const Geometry& geometry, Board& board) {
    bool vanished = false;
    while (const Cells runs = runsOf(geometry, board)) {
        board.remove(runs);
        Gravity::apply(geometry, board);
        vanished = true;
    }
    return vanished;
}

} // namespace huisu::mayan
