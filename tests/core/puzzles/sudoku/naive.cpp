#include "tests/core/puzzles/sudoku/naive.h"

#include <algorithm>
#include <array>
#include <sstream>

namespace naive_sudoku {

namespace {

using Table = std::array<std::array<int, 9>, 9>;

constexpr Table kWeights{{{6, 6, 6, 6, 6, 6, 6, 6, 6},
                          {6, 7, 7, 7, 7, 7, 7, 7, 6},
                          {6, 7, 8, 8, 8, 8, 8, 7, 6},
                          {6, 7, 8, 9, 9, 9, 8, 7, 6},
                          {6, 7, 8, 9, 10, 9, 8, 7, 6},
                          {6, 7, 8, 9, 9, 9, 8, 7, 6},
                          {6, 7, 8, 8, 8, 8, 8, 7, 6},
                          {6, 7, 7, 7, 7, 7, 7, 7, 6},
                          {6, 6, 6, 6, 6, 6, 6, 6, 6}}};

Table parse(const std::string& text) {
    Table table{};
    std::istringstream numbers(text);
    for (auto& row : table) {
        for (int& number : row)
            numbers >> number;
    }
    return table;
}

/// The cell itself must be blank.
bool fits(const Table& table, int y, int x, int digit) {
    for (int i = 0; i < 9; ++i) {
        if (table[y][i] == digit || table[i][x] == digit ||
            table[y - y % 3 + i / 3][x - x % 3 + i % 3] == digit)
            return false;
    }
    return true;
}

void fill(Table& table, int index, int points, Result& result) {
    if (index == 81) {
        ++result.completions;
        result.bestScore = std::max(result.bestScore, points);
        return;
    }
    const int y = index / 9;
    const int x = index % 9;
    const int given = table[y][x];
    for (int digit = given == 0 ? 1 : given; digit <= (given == 0 ? 9 : given); ++digit) {
        table[y][x] = 0;
        if (fits(table, y, x, digit)) {
            table[y][x] = digit;
            fill(table, index + 1, points + digit * kWeights[y][x], result);
        }
    }
    table[y][x] = given;
}

} // namespace

Result solve(const std::string& contestText) {
    Table table = parse(contestText);
    Result result;
    fill(table, 0, 0, result);
    return result;
}

int scoreOf(const std::string& givensText, const std::string& answerText) {
    const Table givens = parse(givensText);
    const Table answer = parse(answerText);
    for (int index = 0; index < 81; ++index) {
        const int given = givens[index / 9][index % 9];
        const int digit = answer[index / 9][index % 9];
        if (digit < 1 || digit > 9 || (given != 0 && given != digit))
            return -1;
    }
    return solve(answerText).bestScore;
}

} // namespace naive_sudoku
