#include "ui/catalogue/catalogue.h"

#include "core/puzzle/kind.h"
#include "ui/cryptarithm/ui.h"
#include "ui/mayan/ui.h"
#include "ui/sudoku/ui.h"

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
