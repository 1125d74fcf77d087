#pragma once

#include "core/puzzles/mayan/rules/board.h"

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

inline Swaps legalSwaps(const Geometry& geometry, Cells occupied, bool vertical) {
    return {(occupied | geometry.leftOf(occupied)) & geometry.leftOf(geometry.all),
            geometry.under(occupied) & allIf(vertical)};
}

/// The swaps of two blocks of one colour.
template <int Quads>
Swaps equalSwaps(const Geometry& geometry, const Blocks<Quads>& blocks, bool vertical) {
    return {blocks.alikeAt(geometry.height), vertical ? blocks.alikeAt(1) & geometry.belowTop : 0};
}

/// Swaps of two blocks that are sure to make no run, on a board that has none. Nothing falls in such a swap,
/// so a new run must hold one of the two blocks. Shifts that wrap around a full column only err on the side
/// of caution.
template <int Quads>
Swaps quietSwaps(const Geometry& geometry, const Blocks<Quads>& blocks, Cells occupied, bool vertical) {
    // `along` and `athwart` are the distances to the next cell in the swap's direction and in the other.
    const auto loud = [&](int along, int athwart) {
        return blocks.gather([&](const Lanes& quad) {
            const Lanes pairs = quad & quad >> athwart;
            const Lanes completesLine =
                pairs >> athwart | pairs << 2 * athwart | (quad << athwart & quad >> athwart);
            const Lanes pairAhead = (quad & quad >> along) >> along;
            const Lanes pairBehind = (quad & quad << along) << along;
            return (quad & (pairAhead | completesLine) >> along) |
                   (quad >> along & (pairBehind | completesLine));
        });
    };
    return {occupied & geometry.leftOf(occupied) & ~loud(geometry.height, 1),
            vertical ? geometry.under(occupied) & ~loud(1, geometry.height) : 0};
}

} // namespace huisu::mayan
