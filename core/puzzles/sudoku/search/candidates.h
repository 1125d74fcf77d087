#pragma once

#include "core/puzzles/sudoku/rules/grid.h"
#include "core/puzzles/sudoku/search/lanes.h"

namespace huisu::sudoku {

/// Where a cell is stored: in one of nine slots, at the lane of its box.
///
/// Within a box, rows and columns are numbered from the most valuable one, so that every corner
/// and the centre are in slot 0, and every 2×2 corner block is in slots 0, 1, 3 and 4.
struct Address {
    int slot = 0;
    int lane = 0;

    static constexpr std::array<int, kSide> kRankInBox{0, 1, 2, 1, 0, 2, 2, 1, 0};

    static constexpr Address of(int cell);

    /// Each group of three in kRankInBox is its own inverse.
    constexpr int cell() const {
        const int top = lane / 4 * 3;
        const int left = lane % 4 * 3;
        return cellAt(top + kRankInBox[top + slot / 3], left + kRankInBox[left + slot % 3]);
    }
};

inline constexpr auto kAddresses = [] {
    std::array<Address, kCells> addresses;
    for (int box = 0; box < kSide; ++box) {
        for (int slot = 0; slot < kSide; ++slot) {
            const Address address{slot, Lanes::ofBox(box)};
            addresses[address.cell()] = address;
        }
    }
    return addresses;
}();

constexpr Address Address::of(int cell) {
    return kAddresses[cell];
}

/// The digits that every cell can still take.
///
/// A blank cell holds its candidates and the bit kBlank; a filled cell holds just its digit.
struct Candidates {
    static constexpr unsigned kBlank = 0x200;
    static constexpr std::array kBlockSlots{0, 1, 3, 4};
    static constexpr std::array kOutsideSlots{2, 5, 6, 7, 8};

    std::array<Lanes, kSide> planes;

    /// Every cell blank, and every digit possible.
    static Candidates unrestricted() {
        Candidates all;
        all.planes.fill(Lanes::boxes() & Lanes::all(kBlank | kAllDigits));
        return all;
    }

    /// All bits set in the lanes of `plane` whose cell is blank.
    HUISU_INLINE static Lanes blanks(const Lanes& plane) { return (Lanes::all(kAllDigits) - plane) >> 15; }

    Digits at(Address address) const { return planes[address.slot][address.lane] & kAllDigits; }
    Digits at(int cell) const { return at(Address::of(cell)); }

    bool isBlank(Address address) const { return (planes[address.slot][address.lane] & kBlank) != 0; }
    bool isBlank(int cell) const { return isBlank(Address::of(cell)); }

    /// The filled cells.
    Grid grid() const {
        Grid filled{};
        for (int cell = 0; cell < kCells; ++cell)
            filled[cell] = static_cast<std::uint8_t>(isBlank(cell) ? 0 : largest(at(cell)));
        return filled;
    }

    /// The union of some slots, box by box.
    template <std::size_t size>
    HUISU_INLINE Lanes within(const std::array<int, size>& chosen) const {
        Lanes digits;
#pragma GCC unroll 5
        for (const int slot : chosen)
            digits |= planes[slot];
        return digits & Lanes::all(kAllDigits);
    }

    /// Strikes digits, given box by box, from some slots.
    template <std::size_t size>
    HUISU_INLINE void strike(const std::array<int, size>& chosen, const Lanes& digits) {
#pragma GCC unroll 5
        for (const int slot : chosen)
            planes[slot] &= ~digits;
    }

    /// Fills a cell with one of its candidates and strikes that digit from its peers.
    HUISU_INLINE void place(Address address, int digit) {
        const Lanes bit = Lanes::all(only(digit));
        const Lanes box = Lanes::select(1U << address.lane);
        const Lanes band = bit & Lanes::select(0x7U << (address.lane & ~3));
        const Lanes stack = bit & Lanes::select(0x111U << (address.lane & 3));
#pragma GCC unroll 9
        for (Lanes& plane : planes)
            plane &= ~(bit & box);
#pragma GCC unroll 3
        for (int i = 0; i < 3; ++i) {
            planes[address.slot / 3 * 3 + i] &= ~band;
            planes[address.slot % 3 + i * 3] &= ~stack;
        }
        planes[address.slot] = (planes[address.slot] & ~box) | (bit & box);
    }
};

} // namespace huisu::sudoku
