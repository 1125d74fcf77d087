#include "core/puzzles/sudoku/rules/grid.h"

namespace huisu::sudoku {

const CellSet& cellsOf(Unit unit) {
    static const auto kSets = [] {
        std::array<CellSet, kUnits> sets;
        for (int cell = 0; cell < kCells; ++cell) {
            for (const Unit each : unitsOf(cell))
                sets[each].set(cell);
        }
        return sets;
    }();
    return kSets[unit];
}

Grid gridFrom(std::string_view cells) {
    Grid grid{};
    std::ranges::transform(cells, grid.begin(), [](char c) { return c == '.' ? 0 : c - '0'; });
    return grid;
}

int score(const Grid& grid) {
    int total = 0;
    for (int cell = 0; cell < kCells; ++cell)
        total += grid[cell] * weight(cell);
    return total;
}

int filledCount(const Grid& grid) {
    return kCells - static_cast<int>(std::ranges::count(grid, 0));
}

Digits freeDigits(const Grid& grid, int cell) {
    Digits digits = kAllDigits;
    for (int other = 0; other < kCells; ++other)
        if (grid[other] != 0 && arePeers(cell, other))
            digits &= ~only(grid[other]);
    return digits;
}

std::vector<Clash> clashes(const Grid& grid) {
    std::vector<Clash> found;
    for (int second = 1; second < kCells; ++second) {
        for (int first = 0; grid[second] != 0 && first < second; ++first)
            if (grid[first] == grid[second] && arePeers(first, second))
                found.push_back({first, second});
    }
    return found;
}

CellSet clashingCells(const Grid& grid) {
    CellSet cells;
    for (const Clash& clash : clashes(grid))
        cells.set(clash.first).set(clash.second);
    return cells;
}

} // namespace huisu::sudoku
