#pragma once

#include "core/mayan/geometry.h"

#include <array>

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

/// The blocks of a position as bit planes: plane p holds bit p of every cell's colour.
struct Board {
    alignas(32) Lanes planes{};

    [[nodiscard]] Cells occupied() const { return unionOf(planes); }
    [[nodiscard]] bool isEmpty() const { return occupied() == 0; }

    [[nodiscard]] Colour at(int cell) const {
        return static_cast<Colour>(unionOf((planes >> cell & 1) << Lanes{0, 1, 2, 3}));
    }
    /// The blocks of a colour from 1 up.
    [[nodiscard]] Cells cellsOf(Colour colour) const { return ~unionOf(planes ^ filledWith(colour)); }
    /// The cells that hold the same as the cell `distance` bits further on.
    [[nodiscard]] Cells alikeAt(int distance) const { return ~unionOf(planes ^ planes >> distance); }

    void set(int cell, Colour colour) { planes = (planes & ~only(cell)) | (filledWith(colour) & only(cell)); }
    void swap(int first, int second) {
        const Lanes differ = (planes >> first ^ planes >> second) & 1;
        planes ^= -differ & (only(first) | only(second));
    }
    void remove(Cells cells) { planes = planes & ~cells; }

    /// The planes of a board that has this colour in every cell.
    static Lanes filledWith(Colour colour) {
        return -((Lanes{} + static_cast<Cells>(colour)) >> Lanes{0, 1, 2, 3} & 1);
    }

    bool operator==(const Board& other) const { return unionOf(planes ^ other.planes) == 0; }
};

} // namespace huisu::mayan
