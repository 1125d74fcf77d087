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
        plain.at(0, Task::Play,
                 Tr::tr("Part 1 of 6: trying and taking back\nA and B stand for two different digits, and BA "
                        "is a number of two digits. Can you find them? Click a letter and type a digit.")),
        plain.at(
            1, Task::Look,
            Tr::tr(
                "A computer has no hunches. It searches: it just tries a digit, starting with the largest. "
                "Here it has chosen A = 9. The bubbles are its choices, drawn as an upside-down tree.")),
        plain.at(3, Task::AskNext,
                 Tr::tr("This simple search checks only when every letter has a digit. The sum is wrong, and "
                        "no letter is left to fill: a dead end. So it takes back its latest choice. That is "
                        "backtracking.")),
        plain.at(12, Task::Look,
                 Tr::tr("Part 2 of 6: the tree\n"
                        "Each choice leads to a new position of the puzzle, and gets a bubble. The blue line "
                        "shows the choices on the board now. Dashed bubbles wait their turn, and a red cross "
                        "is a dead end. A = 9 and everything under it is one branch.")),
        plain.at(24, Task::AskReturn,
                 Tr::tr("B = 1 has failed too, and it was the last bubble in its row. So with A = 9, no "
                        "digit works for B.")),
        plain.at(128, Task::Look,
                 Tr::tr("Found: 5 + 5 + 5 = 15, and the search stops. It misses no solution, since it tries "
                        "the branches in turn until one works. But it tried 46 positions, and most were "
                        "hopeless from the start.")),
    };
}

Stops pruning() {
    return {
        Script(kSmallSum, {"column-check"})
            .at(1, Task::AskCut,
                Tr::tr(
                    "Part 3 of 6: pruning\n"
                    "We start again, and save work. To prune is to give up a hopeless branch early. After A "
                    "= 9 there are still 8 digits to try for B. But the search now uses “Check as you go”: "
                    "it adds up a column as soon as its digits are known. Add up column 1 yourself.")),
        Script("SEND + MORE = MONEY", {"column-check"})
            .at(0, Task::Compare,
                Tr::tr("That check cuts our small sum from 46 positions to 14. Here is a larger sum, SEND + "
                       "MORE = MONEY, and the chart shows what the check does for it. The answer stays the "
                       "same, since only hopeless branches are pruned.")),
    };
}

Stops orderOfChoices() {
    const QString grid = "3.61.5..9......58.8.....16.68.719..4...5..8.114.2.8.97.683...15.7.85.34.53169.72.";
    return {
        Script(grid, {}).at(
            2, Task::AskCut,
            Tr::tr("Part 4 of 6: the order of choices\n"
                   "In a sudoku, each row, column and 3×3 box holds 1 to 9 once. The shading and the scores "
                   "do not matter yet. This search fills cells from left to right, and has just guessed a 4 "
                   "in row 1. Next comes row 1, column 7: check the digits 1 to 9 for that cell.")),
        Script(grid, {"fewest-candidates"})
            .at(3, Task::Compare,
                Tr::tr("That guess was needless. “Tightest cell first” always fills the cell with the fewest "
                       "options, and so guesses little. Here it soon comes to row 1, column 7, where only "
                       "the 4 fits. The chart shows what this order alone saves.")),
    };
}

Stops rememberingFailures() {
    const Script remembering("4\n121\n212", {"left-into-gap", "failed-positions"}, {{"size", "3x3"}});
    return {
        Script("1\n.22.\n1121", {}, {{"size", "4x3"}})
            .at(0, Task::Play,
                Tr::tr("Part 5 of 6: remembering failures\n"
                       "First meet a new puzzle. A move swaps a block with its left or right neighbour: drag "
                       "it there. Three alike in a line vanish, and the blocks above fall. Can you empty "
                       "this board in one move?")),
        remembering.at(60, Task::Look,
                       Tr::tr("Now the search must prove that another board cannot be emptied in four moves. "
                              "Ignore the tree for once. Look at the board under “After move 2”, and "
                              "remember it: blue, red, red on top of red, blue, blue. Everything from there "
                              "will fail, and the search will note that board down.")),
        remembering.at(236, Task::AskCut,
                       Tr::tr("The search uses “Remember failed boards”. It has noted that blue, red, red on "
                              "top of red, blue, blue fails with two moves left. This time it made the same "
                              "two moves in the opposite order. Look at the board under “After move 2”.")),
    };
}

Stops boundingTheBest() {
    const Script bounded("638547.9.791326458524189763269815374487263519315974826852491637.73658.4..46732.85",
                         {"fewest-candidates", "score-bound"});
    return {
        bounded.at(
            8, Task::Look,
            Tr::tr(
                "Part 6 of 6: bounding the best\nThis sudoku can be finished in several ways. Each full grid "
                "gets a score, and we want the highest. The first one scores 2852. Another may be better, so "
                "the search goes on.")),
        bounded.at(13, Task::AskCut,
                   Tr::tr("The search went back, and chose the 9 in the bottom row. It works out a bound: "
                          "a score that no way of finishing this grid can exceed. “Cannot beat "
                          "the best” prunes a branch unless its bound is above the best score so far. "
                          "Compare “At most” with “Best so far”.")),
        bounded.at(
            28, Task::Look,
            Tr::tr("That bound was above 2852, so the search went on, and found a better grid with 2860. The "
                   "search is now in another branch. Its bound, 2745 plus the five purple labels, is only "
                   "2853. So "
                   "it prunes the branch without finishing the grid.")),
        bounded.at(32, Task::Look,
                   Tr::tr("No branch is left, so 2860 is the best. That is backtracking: try a choice, and "
                          "take it back when it fails. To make it fast, prune early, choose in a good order, "
                          "remember failures, and skip what cannot beat your best.")),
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
