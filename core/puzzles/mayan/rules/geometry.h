#pragma once

#include <bit>
#include <cstdint>

namespace huisu::mayan {

/// A set of cells. Cell (x, y) is bit x * height + y, so bit order is answer order.
using Cells = std::uint64_t;

/// Multiplying by it mixes all bits of a word into the highest ones.
inline constexpr Cells kGoldenRatio = 0x9E3779B97F4A7C15;

constexpr Cells only(int cell) {
    return Cells{1} << cell;
}
constexpr Cells before(int cell) {
    return only(cell) - 1;
}
constexpr bool contains(Cells cells, int cell) {
    return (cells & only(cell)) != 0;
}
constexpr int firstOf(Cells cells) {
    return std::countr_zero(cells);
}
constexpr int countOf(Cells cells) {
    return std::popcount(cells);
}
/// Every cell or none, for choosing without a branch.
constexpr Cells allIf(bool condition) {
    return 0 - static_cast<Cells>(condition);
}

/// The cells of a set in answer order, for a range-based loop.
struct EachCell {
    Cells rest;

    [[nodiscard]] constexpr EachCell begin() const { return *this; }
    [[nodiscard]] static constexpr EachCell end() { return {0}; }
    constexpr int operator*() const { return firstOf(rest); }
    constexpr void operator++() { rest &= rest - 1; }
    bool operator==(const EachCell&) const = default;
};
constexpr EachCell eachOf(Cells cells) {
    return {cells};
}

struct Size {
    static constexpr int kMinSide = 3;
    static constexpr int kMaxSide = 10;
    static constexpr int kMaxCells = 64;

    int width = 5;
    int height = 7;

    [[nodiscard]] constexpr bool isValid() const {
        return width >= kMinSide && width <= kMaxSide && height >= kMinSide && height <= kMaxSide &&
               width * height <= kMaxCells;
    }

    [[nodiscard]] constexpr int cell(int x, int y) const { return x * height + y; }
    [[nodiscard]] constexpr int columnOf(int cell) const { return cell / height; }
    [[nodiscard]] constexpr int rowOf(int cell) const { return cell % height; }
    [[nodiscard]] constexpr bool has(int x, int y) const {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    bool operator==(const Size&) const = default;
};

/// A size with the masks that keep shifted sets of cells from wrapping into the next column.
struct Geometry : Size {
    constexpr explicit Geometry(Size size) : Size(size), firstColumn(before(height)) {
        for (int x = 0; x < width; ++x) {
            bottomRow |= only(cell(x, 0));
            evenColumns |= column(x) & allIf(x % 2 == 0);
        }
        all = bottomRow * firstColumn;
        belowTop = all & ~(bottomRow << (height - 1));
    }

    [[nodiscard]] constexpr Size size() const { return {width, height}; }
    [[nodiscard]] constexpr Cells column(int x) const { return firstColumn << (x * height); }

    // Each gives the cells that have a neighbour from `cells` on that side.
    [[nodiscard]] constexpr Cells leftOf(Cells cells) const { return cells >> height; }
    [[nodiscard]] constexpr Cells rightOf(Cells cells) const { return (cells << height) & all; }
    [[nodiscard]] constexpr Cells under(Cells cells) const { return (cells >> 1) & belowTop; }
    [[nodiscard]] constexpr Cells over(Cells cells) const { return (cells & belowTop) << 1; }

    Cells firstColumn;
    Cells bottomRow = 0;
    Cells evenColumns = 0;
    Cells all = 0;
    Cells belowTop = 0;
};

} // namespace huisu::mayan
