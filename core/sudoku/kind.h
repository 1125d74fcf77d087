#pragma once

#include "core/puzzle/kind.h"

namespace huisu::sudoku {

const Kind& kind();

} // namespace huisu::sudoku
