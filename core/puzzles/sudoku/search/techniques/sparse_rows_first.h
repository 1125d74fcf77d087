// Every blank must be filled at some time, so their order never changes the answer. Rows with the fewest
// blanks have the fewest ways to be filled.
#pragma once

#include "core/puzzles/sudoku/rules/grid.h"
#include "core/search/technique.h"

#include <algorithm>
#include <span>

namespace huisu::sudoku {

inline constexpr Technique kSparseRowsFirst{
    0, "sparse-rows-first", Technique::Role::Ordering, {Strategy::Textbook, Strategy::Skilled}};

inline void sortByBlanks(std::array<int, kSide>& rows, const Grid& givens) {
    std::ranges::sort(rows, {}, [&](int row) {
        return std::pair(std::ranges::count(std::span(givens).subspan(cellAt(row, 0), kSide), 0), row);
    });
}

} // namespace huisu::sudoku
