#pragma once

#include "core/mayan/board.h"

#include <span>

namespace huisu::mayan {

/// A board's blocks colour by colour, four colours to a quad, in the order of a Palette.
struct ColourSets {
    alignas(32) std::array<Lanes, 4> storage;
    int count = 0;

    [[nodiscard]] std::span<const Lanes> quads() const { return std::span(storage).first((count + 3) / 4); }
    [[nodiscard]] Cells operator[](unsigned index) const { return storage[index / 4][index % 4]; }

    /// A block vanishes only with two more of its colour, and no move adds any.
    [[nodiscard]] bool hasScarceColour() const {
        Lanes scarce{};
        for (const Lanes& quad : quads()) {
            const Lanes blocks = quad;
            const Lanes fromSecond = blocks & (blocks - 1);
            scarce |= blocks & __builtin_convertvector((fromSecond & (fromSecond - 1)) == 0, Lanes);
        }
        return unionOf(scarce) != 0;
    }
};

/// The colours that a search starts with, so that its nodes spend no time on the others.
class Palette {
public:
    explicit Palette(const Board& board) {
        for (Colour colour = 1; colour <= kMaxColour; ++colour) {
            if (board.cellsOf(colour) == 0)
                continue;
            const Lanes planes = Board::filledWith(colour);
            for (int plane = 0; plane < 4; ++plane)
                patterns_[count_ / 4][plane][count_ % 4] = planes[plane];
            colours_[count_++] = colour;
        }
    }

    [[nodiscard]] Colour operator[](int index) const { return colours_[index]; }

    [[nodiscard]] ColourSets split(const Board& board) const {
        ColourSets sets;
        sets.count = count_;
        for (int quad = 0; quad * 4 < count_; ++quad) {
            const auto differs = [&](int plane) { return patterns_[quad][plane] ^ board.planes[plane]; };
            sets.storage[quad] = ~(differs(0) | differs(1) | differs(2) | differs(3)) & board.occupied();
        }
        return sets;
    }

private:
    /// By quad, plane and lane: what that plane holds where a block has that lane's colour.
    alignas(32) std::array<std::array<Lanes, 4>, 4> patterns_{};
    std::array<Colour, kMaxColour> colours_{};
    int count_ = 0;
};

} // namespace huisu::mayan
