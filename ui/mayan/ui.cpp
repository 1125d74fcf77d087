#include "ui/mayan/ui.h"

#include "core/mayan/kind.h"
#include "ui/mayan/editor.h"
#include "ui/mayan/painter.h"
#include "ui/mayan/play_board.h"
#include "ui/mayan/rules_form.h"

namespace huisu::mayan {

PuzzleUi ui() {
    return {kind(), BoardPainter::instance(),
            [](QWidget* parent) -> Editor* { return new BoardEditor(parent); },
            [](QWidget* parent) -> PlayBoard* { return new DragBoard(parent); }, RulesForm::ruleNames};
}

} // namespace huisu::mayan
