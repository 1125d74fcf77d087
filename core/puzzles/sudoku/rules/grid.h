#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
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

/// Every row, column and box adds up to 45, which turns the score of a complete grid into
/// kBaseScore plus each digit times the stake of its cell.
inline constexpr int kBaseScore = 2745;

/// 2 in the four corners, 1 in the rest of the four 2×2 corner blocks and in the centre, and 0 in
/// the other 64 cells.
constexpr int stake(int cell) {
    const int down = std::min(rowOf(cell), kSide - 1 - rowOf(cell));
    const int across = std::min(columnOf(cell), kSide - 1 - columnOf(cell));
    if (down + across == 0)
        return 2;
    return std::max(down, across) == 1 || weight(cell) == 10 ? 1 : 0;
}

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
