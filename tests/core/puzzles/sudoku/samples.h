#pragma once

#include "core/puzzles/sudoku/sudoku.h"
#include "tests/core/puzzles/sudoku/fresh_puzzles.h"

#include <string_view>

namespace huisu::sudoku {

/// Two completions, of which the textbook search finds the better second. That one scores 2848.
inline constexpr std::string_view kTwoEndings =
    "7326851945169428378493715261684293759578634124235.7689.9.2..7.8.8.73.9...7.19.253";

inline Settings fastSettings() {
    return {kind().techniquesOf(Strategy::Fast)};
}

inline Settings textbookSettings() {
    return {kind().techniquesOf(Strategy::Textbook)};
}

/// Small enough for a naive solver. A third have a wrong digit, which may or may not clash.
inline Grid smallGivens(Random& random, int fewest) {
    Grid grid = solvableGivens(random, random.between(fewest, fewest + 12));
    if (random.percent(33)) {
        const int cell = random.below(kCells);
        const int digit = random.between(1, kSide);
        const bool mayClash = random.percent(30);
        for (int other = cell; other < kCells; ++other) {
            if (mayClash || (grid[other] == 0 && (freeDigits(grid, other) & only(digit)) != 0)) {
                grid[other] = static_cast<std::uint8_t>(digit);
                break;
            }
        }
    }
    return grid;
}

} // namespace huisu::sudoku
