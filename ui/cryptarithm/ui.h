#pragma once

#include "ui/board/puzzle_ui.h"

namespace huisu::cryptarithm {

PuzzleUi ui();

} // namespace huisu::cryptarithm
