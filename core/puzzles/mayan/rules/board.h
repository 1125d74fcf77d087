#pragma once

#include "core/puzzles/mayan/rules/geometry.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace huisu::mayan {

/// 1 to kMaxColour; 0 is an empty cell.
using Colour = int;
inline constexpr Colour kMaxColour = 15;

/// Four sets of cells, worked on at once: one AVX2 register, or two of SSE2 or NEON.
using Lanes [[gnu::vector_size(32)]] = Cells;

inline Cells unionOf(const Lanes& lanes) {
    const auto halves =
        __builtin_shufflevector(lanes, lanes, 0, 1) | __builtin_shufflevector(lanes, lanes, 2, 3);
    return halves[0] | halves[1];
}

/// Every cell in the lanes that have none, and no cell in the others.
inline Lanes allWhereEmpty(const Lanes& lanes) {
    return __builtin_convertvector(lanes == 0, Lanes);
}

constexpr int quadsFor(int colours) {
    return (colours + 3) / 4;
}

/// The blocks of a position, as a set of cells for each colour. Colour c is lane c - 1, four to a quad. The
/// search is compiled for few quads as well, since the hard boards are those with few colours.
template <int Quads>
struct Blocks {
    static constexpr int kLanes = 4 * Quads;

    alignas(32) std::array<Lanes, Quads> quads; ///< left unset, since the search has arrays of them

    /// The union of what `pick` makes of each quad.
    template <class Pick>
    [[nodiscard]] Cells gather(const Pick& pick) const {
        Lanes picked{};
        for (const Lanes& quad : quads)
            picked |= pick(quad);
        return unionOf(picked);
    }

    [[nodiscard]] Cells occupied() const {
        return gather([](const Lanes& quad) { return quad; });
    }
    [[nodiscard]] bool isEmpty() const { return occupied() == 0; }
    /// The blocks of a colour from 1 up.
    [[nodiscard]] Cells cellsOf(Colour colour) const { return quads[(colour - 1) / 4][(colour - 1) % 4]; }

    [[nodiscard]] Colour at(int cell) const {
        Colour colour = std::min(kLanes, kMaxColour);
        while (colour > 0 && !contains(cellsOf(colour), cell))
            --colour;
        return colour;
    }

    /// The blocks that have their own colour `distance` bits further on.
    [[nodiscard]] Cells alikeAt(int distance) const {
        return gather([&](const Lanes& quad) { return quad & quad >> distance; });
    }

    /// The blocks of colours that have only one or two. They can never vanish, since no move adds any.
    [[nodiscard]] Cells scarce() const {
        return gather([](const Lanes& quad) {
            const Lanes fromSecond = quad & (quad - 1);
            return quad & allWhereEmpty(fromSecond & (fromSecond - 1));
        });
    }

    void paint(Cells cells, Colour colour) {
        remove(cells);
        if (colour != 0)
            quads[(colour - 1) / 4][(colour - 1) % 4] |= cells;
    }
    void set(int cell, Colour colour) { paint(only(cell), colour); }

    /// Exchanges a cell with the one `distance` bits further on.
    void swapAlong(Cells cell, int distance) {
        for (Lanes& quad : quads) {
            const Lanes differing = (quad ^ quad >> distance) & cell;
            quad ^= differing | differing << distance;
        }
    }
    void swap(int first, int second) { swapAlong(only(std::min(first, second)), std::abs(first - second)); }

    void remove(Cells cells) {
        for (Lanes& quad : quads)
            quad &= ~cells;
    }

    /// Copies the quads that both have.
    template <int Others>
    void take(const Blocks<Others>& other) {
        for (int quad = 0; quad < std::min(Quads, Others); ++quad)
            quads[quad] = other.quads[quad];
    }

    /// Four words that no other position has: the lane in two bits, and the quad in two. Code 0 would be
    /// colour 16, which leaves it free for an empty cell.
    [[nodiscard]] std::array<Cells, 4> packed() const {
        Lanes all{};
        Lanes even{};
        Lanes low{};
        for (int quad = 0; quad < Quads; ++quad) {
            all |= quads[quad];
            even |= quad % 2 == 0 ? quads[quad] : Lanes{};
            low |= quad < 2 ? quads[quad] : Lanes{};
        }
        return {all[0] | all[2], all[0] | all[1], unionOf(even), unionOf(low)};
    }

    bool operator==(const Blocks& other) const { return packed() == other.packed(); }
};

/// A position in any colours, empty at first.
struct Board : Blocks<4> {
    Board() : Blocks{} {}
};

} // namespace huisu::mayan
