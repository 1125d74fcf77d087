#include "ui/puzzles/cryptarithm/cryptarithm.h"

#include "core/puzzles/cryptarithm/cryptarithm.h"
#include "ui/puzzles/cryptarithm/editor.h"
#include "ui/puzzles/cryptarithm/editor_tools.h"
#include "ui/puzzles/cryptarithm/play_board.h"

namespace huisu::cryptarithm {

PuzzleUi ui() {
    return {kind(), sumPainter(), [](QWidget* parent) -> Editor* { return new SumEditor(parent); },
            [](QWidget* parent) -> PlayBoard* { return new SumPlayBoard(parent); }, EditorTools::ruleNames};
}

} // namespace huisu::cryptarithm
