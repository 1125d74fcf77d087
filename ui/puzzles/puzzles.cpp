#include "ui/puzzles/puzzles.h"

#include "core/contract/puzzle.h"
#include "ui/puzzles/cryptarithm/cryptarithm.h"
#include "ui/puzzles/mayan/mayan.h"
#include "ui/puzzles/sudoku/sudoku.h"

namespace huisu {

const PuzzleUi& uiOf(const Kind& kind) {
    static const std::vector<PuzzleUi> all = {
        // One line for each puzzle.
        mayan::ui(),
        sudoku::ui(),
        cryptarithm::ui(),
    };
    for (const PuzzleUi& ui : all) {
        if (&ui.kind == &kind)
            return ui;
    }
    qFatal("The puzzle %s is missing from the window's list", qPrintable(kind.id()));
}

} // namespace huisu
