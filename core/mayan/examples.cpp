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
    const Size box{7, 9};
    const Columns boxes{{1, 2, 2}, {2}, {1, 3, 2, 3, 3}, {1, 4, 2, 5, 4, 4}, {5, 2, 6}, {5, 4}, {6, 6, 4, 4}};
    return {
        {Words::tr("First steps"),
         Words::tr("Two moves, found after a few dead ends, one cut and some backtracking."),
         contestPuzzle(2, {{1, 2}, {3, 3, 2, 2, 3}, {1, 3, 2, 2, 3}, {1, 2, 3}, {3}})},
        {Words::tr("Crossing runs"),
         Words::tr("A row and a column that share a block vanish at the same time."),
         contestPuzzle(1, {{2, 3}, {1, 3}, {2, 1, 1, 2, 3}, {1}, {1}})},
        {Words::tr("A cascade"), Words::tr("One swap, and every fall makes the next run."),
         contestPuzzle(1, {{1}, {2, 3, 2, 2, 1, 4}, {1, 5, 5, 1, 3, 4, 3}, {4, 3, 3, 5, 1, 1}, {3}})},
        {Words::tr("A move to spare"),
         Words::tr("One move would do, but two must be made: swapping equal colours spends one."),
         contestPuzzle(2, {{1, 2}, {3, 1, 2}, {3, 1, 3, 2}, {}, {}})},
        {Words::tr("Impossible"),
         Words::tr("Three moves would do, but proving that two cannot takes the whole tree."),
         contestPuzzle(2, {{1, 2, 2}, {1}, {2, 3}, {1, 3, 3}, {}})},
        {Words::tr("The contest's sample"),
         Words::tr("With three moves, the textbook search already tries hundreds of lines."),
         contestPuzzle(3, {{1}, {2, 1}, {2, 3, 4}, {3, 1}, {2, 4, 3, 4}})},
        {Words::tr("Counting columns"),
         Words::tr("The fast techniques need a handful of nodes where the textbook needs thousands."),
         contestPuzzle(3, {{1, 2, 1, 1, 2}, {2, 2, 3}, {2, 4, 3, 5, 4}, {3, 2, 5}, {4, 4, 5, 4, 4}}),
         Strategy::Fast},
        {Words::tr("Move the Box"),
         Words::tr("With vertical moves and the fewest moves, the search deepens one move at a time."),
         makePuzzle({boardOf(box, boxes), box, 3, true, true}), Strategy::Fast},
        {Words::tr("Eight moves deep"),
         Words::tr("Over 400,000 nodes with every technique on, and out of the textbook's reach."),
         contestPuzzle(8, {{1, 2, 1, 1, 3, 4, 2},
                           {1, 1, 2, 1, 3, 1, 2},
                           {3, 1, 2, 2, 4, 2, 3},
                           {4, 3, 3, 1, 3, 3},
                           {2, 3, 2, 1, 3, 1, 3}}),
         Strategy::Fast},
    };
}

} // namespace huisu::mayan
