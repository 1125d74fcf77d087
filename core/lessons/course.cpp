#include "core/lessons/course.h"

#include "core/documents/source.h"
#include "core/explore/cursor.h"
#include "core/language/tr.h"

namespace huisu {

namespace {

using Stops = std::vector<LessonStop>;

/// One search of the course. Its stops are written by step number, which the course's test pins.
class Script {
public:
    Script(const QString& text, const QStringList& techniques, const Options& rules = {})
        : search_{readSource(text, {nullptr, rules}).value().entries.front().puzzle.value()} {
        for (const QString& name : techniques)
            search_.techniques = search_.techniques.with(search_.puzzle->kind().findTechnique(name).value());
    }

    [[nodiscard]] LessonStop at(StepNumber step, Task task, const QString& note) const {
        Cursor cursor(search_.puzzle->search(search_.settings()));
        while (cursor.step().number < step && !cursor.atEnd())
            cursor.advance();
        return {search_.puzzle, search_.techniques,
                false,          {cursor.search().path(), cursor.step().kind},
                task,           note};
    }

private:
    LessonStop search_;
};

constexpr auto kSmallSum = "A + A + A = BA";

Stops tryingAndTheTree() {
    const Script plain(kSmallSum, {});
    return {
        plain.at(
            0, Task::Play,
            Tr::tr("Part 1 of 6: trying and taking back\n"
                   "A and B stand for two different digits, and BA is a number of two digits. Can you find "
                   "them? In the window, click a letter and type a digit.")),
        plain.at(
            1, Task::Look,
            Tr::tr("A computer has no hunches. It searches: it just tries a digit, starting with the "
                   "largest. Here it has chosen A = 9. The bubbles are its choices, drawn as an upside-down "
                   "tree.")),
        plain.at(3, Task::AskNext,
                 Tr::tr("This simple search checks only when every letter has a digit. The sum is wrong, and "
                        "nothing is left to choose: a dead end. So it takes back its latest choice. That is "
                        "backtracking.")),
        plain.at(
            12, Task::Look,
            Tr::tr("Part 2 of 6: the tree\n"
                   "Each bubble is a position: the puzzle after some choices. A bubble with all below it is "
                   "a branch. The blue line leads through the choices now in force. Dashed bubbles wait "
                   "their turn, and a red cross is a dead end.")),
        plain.at(
            24, Task::AskReturn,
            Tr::tr("B = 1 has failed too, and it was the last bubble in its row. So with A = 9, no digit "
                   "works for B.")),
        plain.at(128, Task::Look,
                 Tr::tr("Found: 5 + 5 + 5 = 15. Backtracking never misses a solution, since it tries every "
                        "branch in turn. But it tried 46 positions, and most were hopeless from the start.")),
    };
}

Stops pruning() {
    return {
        Script(kSmallSum, {"column-check"})
            .at(1, Task::AskCut,
                Tr::tr(
                    "Part 3 of 6: pruning\n"
                    "B is still to be chosen, so this is no dead end. To prune is to give up a hopeless "
                    "branch "
                    "all the same. The search now uses “Check as you go”: it adds up a column as soon as its "
                    "digits are known. Add up column 1 yourself.")),
        Script("SEND + MORE = MONEY", {"column-check"})
            .at(0, Task::Compare,
                Tr::tr(
                    "That check cuts our small sum from 46 positions to 14. The bars show what it does for "
                    "this larger sum. The answer stays the same, since only hopeless branches are pruned.")),
    };
}

Stops orderOfChoices() {
    const QString grid = "3.61.5..9......58.8.....16.68.719..4...5..8.114.2.8.97.683...15.7.85.34.53169.72.";
    return {
        Script(grid, {}).at(
            2, Task::AskCut,
            Tr::tr("Part 4 of 6: the order of choices\n"
                   "In a sudoku, each row, column and 3×3 box holds 1 to 9 once. Ignore the colours and "
                   "scores. This search fills cells from left to right, and has guessed the blue 4. Next "
                   "comes row 1, column 7: check the digits 1 to 9 for that cell.")),
        Script(grid, {"fewest-candidates"})
            .at(0, Task::Compare,
                Tr::tr(
                    "That guess was needless: from the start, only 4 fitted row 1, column 7. The order "
                    "“Tightest cell first” always fills a cell that the fewest digits fit, so it guesses as "
                    "little as it can. The bars show what this order alone saves.")),
    };
}

Stops rememberingFailures() {
    const Script remembering("4\n121\n212", {"left-into-gap", "failed-positions"}, {{"size", "3x3"}});
    return {
        Script("1\n.22.\n1121", {}, {{"size", "4x3"}})
            .at(0, Task::Play,
                Tr::tr(
                    "Part 5 of 6: remembering failures\n"
                    "First meet a new puzzle. A move swaps a block with its left or right neighbour: drag it "
                    "there. Three alike in a line vanish, and the blocks above fall. Can you empty this "
                    "board "
                    "in one move?")),
        remembering.at(
            60, Task::Look,
            Tr::tr("Here the search works on another board, with four moves. Two are made. Remember "
                   "the board “After move 2”: it has 2 1 1 on top of 1 2 2. Everything from there "
                   "will fail, and the search will note that board down.")),
        remembering.at(
            236, Task::AskCut,
            Tr::tr("The search uses “Remember failed boards”, and has noted that 2 1 1 on top of 1 2 2 "
                   "fails with two moves left. Now it has begun with a different move. Look at the "
                   "board “After move 2”.")),
    };
}

Stops boundingTheBest() {
    const Script bounded("638547.9.791326458524189763269815374487263519315974826852491637.73658.4..46732.85",
                         {"fewest-candidates", "score-bound"});
    return {
        bounded.at(
            8, Task::Look,
            Tr::tr("Part 6 of 6: bounding the best\n"
                   "This sudoku can be finished in several ways. Each full grid gets a score, and we want "
                   "the highest. How it is counted, and the purple frames, do not matter here. The first "
                   "grid scores 2852. Another may be better, so the search goes on.")),
        bounded.at(
            13, Task::AskCut,
            Tr::tr("The search went back, and chose the 9 in the bottom row. With “Cannot beat the best” it "
                   "works out a bound: the most that this grid could still score. Compare “At most” with "
                   "“Best so far”, beside the grid.")),
        bounded.at(
            28, Task::Look,
            Tr::tr("That branch did give a better grid, with 2860. In this one the bound is only 2853, so "
                   "the search prunes it without finishing the grid. You can skip the arithmetic under the "
                   "grid, which only works out the bound.")),
        bounded.at(
            32, Task::Look,
            Tr::tr("No branch is left, so 2860 is the best. That is backtracking: try a choice, and take it "
                   "back when it fails. To make it fast, prune early, choose in a good order, remember "
                   "failures and bound the best.")),
    };
}

} // namespace

Lesson course() {
    Lesson lesson{Tr::tr("Backtracking in ten minutes")};
    for (const Stops& part :
         {tryingAndTheTree(), pruning(), orderOfChoices(), rememberingFailures(), boundingTheBest()})
        lesson.stops.insert(lesson.stops.end(), part.begin(), part.end());
    return lesson;
}

} // namespace huisu
