#pragma once

#include "core/puzzle/scene.h"
#include "core/search/machine.h"
#include "core/sudoku/model.h"

namespace huisu::sudoku {

/// The machine's current step, in pictures and a sentence.
Scene narrate(const Machine<Model>& machine);

/// "r3c4=5", for a node of the tree.
QString labelOf(Move move);

} // namespace huisu::sudoku
