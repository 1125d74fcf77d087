#pragma once

#include "ui/board/puzzle_ui.h"

namespace huisu::mayan {

PuzzleUi ui();

} // namespace huisu::mayan
