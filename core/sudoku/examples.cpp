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
        {Words::tr("Two endings"),
         Words::tr("The first completion is not the best, so the search must go on after it."),
         puzzleFrom("7326851945169428378493715261684293759578634124235.7689.9.2..7.8.8.73.9...7.19.253"),
         Strategy::Textbook},
        {Words::tr("Better and better"),
         Words::tr("Nine completions and many dead ends: watch the best score climb."),
         puzzleFrom("3.61.5..9......58.8.....16.68.719..4...5..8.114.2.8.97.683...15.7.85.34.53169.72."),
         Strategy::Textbook},
        {Words::tr("No way through"),
         Words::tr("No givens clash, yet every branch runs dry: the answer is -1."),
         puzzleFrom(".9723..4...4......1......3..46.1.27.3.9478.......26..5.13.......2...31..4...8.59."),
         Strategy::Textbook},
        {Words::tr("No guess needed"),
         Words::tr("Deductions fill at once what costs the textbook search 6,000 nodes."),
         puzzleFrom("517......2..6..3..8...24....78....4...27.16...6....71....83...9..3..5..6......834"),
         Strategy::Fast},
        {Words::tr("Contest size"),
         Words::tr("With 24 givens, the bound turns two million nodes into about forty."),
         puzzleFrom("..2................93...4...86..........7..6..7..361.8.6734...2..89......4...837."),
         Strategy::Fast},
        {Words::tr("The empty grid"),
         Words::tr("No givens at all: the bound proves that no sudoku scores more than 2906."),
         puzzleFrom(""), Strategy::Fast},
        {Words::tr("A stubborn few"),
         Words::tr("A few givens near the centre keep the bound too hopeful for thousands of nodes."),
         puzzleFrom(".................................1....2.9.5....1.4......34.........2............."),
         Strategy::Fast},
    };
}

} // namespace huisu::sudoku
