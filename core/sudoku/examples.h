#pragma once

#include "core/puzzle/kind.h"

namespace huisu::sudoku {

std::vector<Example> makeExamples();

} // namespace huisu::sudoku
