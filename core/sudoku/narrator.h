#pragma once

#include "core/puzzle/scene.h"
#include "core/search/machine.h"
#include "core/sudoku/model.h"

namespace huisu::sudoku {

/// The machine's current step, in pictures and a sentence.
Scene narrate(const Machine<Model>& machine);

/// For a node of the tree: "r3c4=5", or "9∈↖" for a 9 in the top left block.
QString labelOf(Move move);

} // namespace huisu::sudoku
