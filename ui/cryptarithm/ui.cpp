#include "ui/cryptarithm/ui.h"

#include "core/cryptarithm/kind.h"
#include "ui/cryptarithm/editor.h"
#include "ui/cryptarithm/editor_tools.h"
#include "ui/cryptarithm/painter.h"
#include "ui/cryptarithm/play_board.h"

namespace huisu::cryptarithm {

PuzzleUi ui() {
    return {kind(), sumPainter(), [](QWidget* parent) -> Editor* { return new SumEditor(parent); },
            [](QWidget* parent) -> PlayBoard* { return new SumPlayBoard(parent); }, EditorTools::ruleNames};
}

} // namespace huisu::cryptarithm
