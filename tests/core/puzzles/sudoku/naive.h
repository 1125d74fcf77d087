#pragma once

#include <cstdint>
#include <string>

/// A sudoku solver that shares no code with the product, and knows only the rules.
namespace naive_sudoku {

struct Result {
    std::uint64_t completions = 0;
    int bestScore = -1;
};

/// Visits every completion of 81 numbers, 0 for a blank.
Result solve(const std::string& contestText);

/// The score of 81 numbers that are a complete sudoku and keep all the givens; otherwise -1.
int scoreOf(const std::string& givensText, const std::string& answerText);

} // namespace naive_sudoku
