#include "core/sudoku/examples.h"

#include "core/sudoku/puzzle.h"
#include "core/sudoku/words.h"

#include <string_view>

namespace huisu::sudoku {

namespace {

PuzzlePtr puzzleFrom(std::string_view cells) {
    Grid grid{};
    std::ranges::transform(cells, grid.begin(), [](char c) { return c == '.' ? 0 : c - '0'; });
    return makePuzzle(grid);
}

} // namespace

std::vector<Example> makeExamples() {
    return {
        {Words::tr("The empty grid"),
         Words::tr("No givens at all: the bound proves that 2906 is the most any sudoku can score."),
         puzzleFrom(""), Strategy::Fast},
    };
}

} // namespace huisu::sudoku
