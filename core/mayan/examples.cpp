#include "core/mayan/examples.h"

#include "core/mayan/puzzle.h"
#include "core/mayan/words.h"

namespace huisu::mayan {

namespace {

PuzzlePtr contestPuzzle(int moves, const Columns& columns) {
    return makePuzzle({.board = boardOf({}, columns), .moves = moves});
}

} // namespace

std::vector<Example> makeExamples() {
    return {
        {Words::tr("The contest's sample"), Words::tr("Three moves, with cuts and backtracking on the way."),
         contestPuzzle(3, {{1}, {2, 1}, {2, 3, 4}, {3, 1}, {2, 4, 3, 4}})},
    };
}

} // namespace huisu::mayan
