#pragma once

#include "core/puzzles/mayan/rules/board.h"

namespace huisu::mayan {

/// A position in one register, however many colours it has: lane k holds the blocks whose colour's number has
/// bit k set. Moves and falling treat the lanes as they treat colours.
template <int Colours>
struct CodedBoard : Blocks<1> {
    static constexpr int kBits = std::bit_width(static_cast<unsigned>(Colours));
    using Plain = Blocks<quadsFor(Colours)>;

    static CodedBoard of(const Plain& plain) {
        CodedBoard coded{};
        for (Colour colour = 1; colour <= Colours; ++colour)
            coded.quads[0] |= plain.cellsOf(colour) & -(colour >> Lanes{0, 1, 2, 3} & 1);
        return coded;
    }

    [[nodiscard]] Cells bit(int index) const { return quads[0][index]; }

    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): it reads only the planes in use
    [[nodiscard]] Cells occupied() const {
        Cells cells = 0;
        for (int index = 0; index < kBits; ++index)
            cells |= bit(index);
        return cells;
    }

    [[nodiscard]] Plain plain() const {
        Plain plain;
        Lanes colours{1, 2, 3, 4};
        for (Lanes& quad : plain.quads) {
            quad = __builtin_convertvector(colours <= Colours, Lanes);
            for (int index = 0; index < kBits; ++index)
                quad &= bit(index) ^ ((colours >> index & 1) - 1);
            colours += 4;
        }
        return plain;
    }
};

/// Four boards side by side, one in each lane, so that one pass looks at them all.
template <int Colours>
class FourBoards {
public:
    using Coded = CodedBoard<Colours>;

    explicit FourBoards(Coded* const* boards) {
        const auto of = [&](int index) { return boards[index]->quads[0]; };
        const Lanes evenFront = __builtin_shufflevector(of(0), of(1), 0, 4, 2, 6);
        const Lanes oddFront = __builtin_shufflevector(of(0), of(1), 1, 5, 3, 7);
        const Lanes evenBack = __builtin_shufflevector(of(2), of(3), 0, 4, 2, 6);
        const Lanes oddBack = __builtin_shufflevector(of(2), of(3), 1, 5, 3, 7);
        bits_ = {__builtin_shufflevector(evenFront, evenBack, 0, 1, 4, 5),
                 __builtin_shufflevector(oddFront, oddBack, 0, 1, 4, 5),
                 __builtin_shufflevector(evenFront, evenBack, 2, 3, 6, 7),
                 __builtin_shufflevector(oddFront, oddBack, 2, 3, 6, 7)};
    }

    [[nodiscard]] Lanes occupied() const {
        Lanes cells{};
        for (int index = 0; index < Coded::kBits; ++index)
            cells |= bits_[index];
        return cells;
    }

    /// The blocks that stand on a hole.
    [[nodiscard]] Lanes unsupported(const Geometry& geometry) const {
        return occupied() & ~(occupied() << 1 | geometry.bottomRow);
    }

    [[nodiscard]] Lanes runs(const Geometry& geometry) const {
        const auto along = [&](int distance, Cells starts) {
            Lanes differing{};
            for (int index = 0; index < Coded::kBits; ++index)
                differing |= bits_[index] ^ bits_[index] >> distance;
            const Lanes first = occupied() & starts & ~(differing | differing >> distance);
            return first | first << distance | first << 2 * distance;
        };
        return along(1, geometry.under(geometry.belowTop)) | along(geometry.height, ~Cells{0});
    }

private:
    std::array<Lanes, 4> bits_;
};

} // namespace huisu::mayan
