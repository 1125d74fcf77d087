#pragma once

#include "core/mayan/colour_sets.h"

namespace huisu::mayan {

/// A set of moves, each given by the left or the lower of the two cells that it exchanges.
struct Swaps {
    Cells across = 0;
    Cells up = 0;

    static constexpr Swaps everywhere(Cells cells) { return {cells, cells}; }
    /// Those that exchange one of these cells.
    static Swaps touching(const Geometry& geometry, Cells cells) {
        return {cells | geometry.leftOf(cells), cells | cells >> 1};
    }

    [[nodiscard]] bool isEmpty() const { return (across | up) == 0; }
    [[nodiscard]] int count() const { return countOf(across) + countOf(up); }
    /// The one that comes first in answer order, if any.
    [[nodiscard]] Swaps first() const {
        const Cells cell = (across | up) & -(across | up);
        return {across & cell, up & cell & ~across};
    }

    Swaps operator&(const Swaps& other) const { return {across & other.across, up & other.up}; }
    Swaps operator|(const Swaps& other) const { return {across | other.across, up | other.up}; }
    Swaps operator~() const { return {~across, ~up}; }
};

/// The swaps of two blocks of one colour.
inline Swaps equalSwaps(const Geometry& geometry, const Board& board) {
    const Cells occupied = board.occupied();
    return {board.alikeAt(geometry.height) & occupied, board.alikeAt(1) & occupied & geometry.belowTop};
}

/// Swaps of two blocks that are sure to make no run, on a board that has none. Nothing falls in such a swap,
/// so a new run must hold one of the two blocks. Shifts that wrap around a full column only err on the side
/// of caution.
inline Swaps quietSwaps(const Geometry& geometry, Cells occupied, const ColourSets& sets, bool vertical) {
    const int height = geometry.height;
    Lanes loudAcross{};
    Lanes loudUp{};
    for (const Lanes& quad : sets.quads()) {
        // The cells that have two blocks of the colour on that side, or one on either side.
        const Lanes blocks = quad;
        const Lanes left = blocks << height & blocks << 2 * height;
        const Lanes right = blocks >> height & blocks >> 2 * height;
        const Lanes below = blocks << 1 & blocks << 2;
        const Lanes above = blocks >> 1 & blocks >> 2;
        const Lanes inColumn = below | above | (blocks << 1 & blocks >> 1);
        loudAcross |= (blocks & (right | inColumn) >> height) | (blocks >> height & (left | inColumn));
        if (vertical) {
            const Lanes inRow = left | right | (blocks << height & blocks >> height);
            loudUp |= (blocks & (above | inRow) >> 1) | (blocks >> 1 & (below | inRow));
        }
    }
    return {occupied & geometry.leftOf(occupied) & ~unionOf(loudAcross),
            vertical ? geometry.under(occupied) & ~unionOf(loudUp) : 0};
}

} // namespace huisu::mayan
