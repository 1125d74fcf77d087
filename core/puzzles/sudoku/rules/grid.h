#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cstdint>
#include <string_view>
#include <vector>

namespace huisu::sudoku {

inline constexpr int kSide = 9;
inline constexpr int kCells = kSide * kSide;

/// Digits by cell, row by row from the top left; 0 is a blank.
using Grid = std::array<std::uint8_t, kCells>;
using CellSet = std::bitset<kCells>;

/// A set of digits, with digit d in bit d - 1.
using Digits = unsigned;
inline constexpr Digits kAllDigits = 0x1ff;

constexpr Digits only(int digit) {
    return 1U << (digit - 1);
}

/// The largest digit of a set, or 0 for the empty set.
constexpr int largest(Digits digits) {
    return static_cast<int>(std::bit_width(digits));
}

/// The smallest digit of a set that is not empty.
constexpr int smallest(Digits digits) {
    return std::countr_zero(digits) + 1;
}

constexpr int cellAt(int row, int column) {
    return row * kSide + column;
}
constexpr int rowOf(int cell) {
    return cell / kSide;
}
constexpr int columnOf(int cell) {
    return cell % kSide;
}
constexpr int boxOf(int cell) {
    return rowOf(cell) / 3 * 3 + columnOf(cell) / 3;
}

/// A row (0 to 8), a column (9 to 17) or a box (18 to 26).
using Unit = int;
inline constexpr Unit kUnits = 3 * kSide;
inline constexpr Unit kNoUnit = -1;

const CellSet& cellsOf(Unit unit);
constexpr std::array<Unit, 3> unitsOf(int cell) {
    return {rowOf(cell), kSide + columnOf(cell), 2 * kSide + boxOf(cell)};
}

/// Whether two different cells share a row, a column or a box.
constexpr bool arePeers(int a, int b) {
    return a != b && (rowOf(a) == rowOf(b) || columnOf(a) == columnOf(b) || boxOf(a) == boxOf(b));
}

/// The cells that pass a test.
template <class Test>
CellSet cellsWhere(Test test) {
    CellSet cells;
    for (int cell = 0; cell < kCells; ++cell)
        cells[cell] = test(cell);
    return cells;
}

/// Of a set that is not empty.
inline int firstCellOf(const CellSet& cells) {
    int first = 0;
    while (!cells[first])
        ++first;
    return first;
}

/// 6 on the outer ring, rising to 10 in the centre.
constexpr int weight(int cell) {
    const int row = rowOf(cell);
    const int column = columnOf(cell);
    return 6 + std::min({row, column, kSide - 1 - row, kSide - 1 - column});
}

/// A complete grid scores this, plus each digit times the stake of its cell: a cell's weight less its stake
/// is the sum of a number for its row, one for its column and one for its box. The 27 numbers add up to 61,
/// and the digits of each unit to 45.
inline constexpr int kBaseScore = 61 * 45;

/// 2 in the four corners, 1 in the rest of the four 2×2 corner blocks and in the centre, and 0 in
/// the other 64 cells.
constexpr int stake(int cell) {
    const int down = std::min(rowOf(cell), kSide - 1 - rowOf(cell));
    const int across = std::min(columnOf(cell), kSide - 1 - columnOf(cell));
    if (down + across == 0)
        return 2;
    return std::max(down, across) == 1 || weight(cell) == 10 ? 1 : 0;
}

/// From at most 81 digits in the source, with 0 or a dot for a blank.
Grid gridFrom(std::string_view cells);

/// The sum of digit × weight over the filled cells.
int score(const Grid& grid);

int filledCount(const Grid& grid);

/// The digits that no peer of the cell holds.
Digits freeDigits(const Grid& grid, int cell);

/// Two peers that hold the same digit; `first` comes before `second`.
struct Clash {
    int first = 0;
    int second = 0;
};

std::vector<Clash> clashes(const Grid& grid);

/// The cells that take part in any clash.
CellSet clashingCells(const Grid& grid);

} // namespace huisu::sudoku
