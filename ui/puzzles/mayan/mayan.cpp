#include "ui/puzzles/mayan/mayan.h"

#include "core/puzzles/mayan/mayan.h"
#include "ui/puzzles/mayan/editor.h"
#include "ui/puzzles/mayan/play_board.h"
#include "ui/puzzles/mayan/rules_form.h"

namespace huisu::mayan {

PuzzleUi ui() {
    return {kind(), BoardPainter::instance(),
            [](QWidget* parent) -> Editor* { return new BoardEditor(parent); },
            [](QWidget* parent) -> PlayBoard* { return new DragBoard(parent); }, RulesForm::ruleNames};
}

} // namespace huisu::mayan
