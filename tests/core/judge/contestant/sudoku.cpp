#include "tests/core/judge/contestant/contestant.h"

#include <algorithm>
#include <array>
#include <bit>
#include <iostream>
#include <vector>

namespace {

int pointsAt(int cell) {
    return 10 - std::max(std::abs(cell / 9 - 4), std::abs(cell % 9 - 4));
}

std::array<int, 3> unitsOf(int cell) {
    return {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3};
}

struct SudokuSolver {
    bool stopsAtFirst = false;
    std::array<unsigned, 27> used{};
    std::vector<int> blanks;
    int best = -1;

    [[nodiscard]] unsigned usedAround(int cell) const {
        const auto [row, column, box] = unitsOf(cell);
        return used[row] | used[column] | used[box];
    }

    void search(std::size_t filled, int points) {
        if (filled == blanks.size()) {
            best = std::max(best, points);
            return;
        }
        std::swap(blanks[filled],
                  *std::ranges::max_element(blanks.begin() + filled, blanks.end(), {},
                                            [&](int blank) { return std::popcount(usedAround(blank)); }));
        const int cell = blanks[filled];
        for (int digit = 1; digit <= 9 && !(stopsAtFirst && best >= 0); ++digit) {
            if ((usedAround(cell) >> digit & 1U) != 0)
                continue;
            const auto before = used;
            for (const int unit : unitsOf(cell))
                used[unit] |= 1U << digit;
            search(filled + 1, points + digit * pointsAt(cell));
            used = before;
        }
    }
};

} // namespace

void solveSudoku(const std::string& flaw) {
    SudokuSolver solver{flaw == "first-completion"};
    int points = 0;
    bool clash = false;
    for (int cell = 0, digit = 0; cell < 81 && std::cin >> digit; ++cell) {
        if (digit == 0) {
            solver.blanks.push_back(cell);
            continue;
        }
        clash = clash || (solver.usedAround(cell) >> digit & 1U) != 0;
        for (const int unit : unitsOf(cell))
            solver.used[unit] |= 1U << digit;
        points += digit * pointsAt(cell);
    }
    if (!clash || flaw == "givens-unchecked")
        solver.search(0, flaw == "givens-unscored" ? 0 : points);
    std::cout << (flaw == "zero-for-none" ? std::max(solver.best, 0) : solver.best) << '\n';
}
