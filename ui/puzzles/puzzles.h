#pragma once

#include "ui/board/puzzle_ui.h"

namespace huisu {

/// The window's side of each kind in allKinds().
const PuzzleUi& uiOf(const Kind& kind);

inline const Painter& painterOf(const Puzzle& puzzle) {
    return uiOf(puzzle.kind()).painter;
}

} // namespace huisu
