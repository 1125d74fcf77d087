#pragma once

#include "core/contract/puzzle.h"

namespace huisu::cryptarithm {

[[nodiscard]] std::vector<Example> makeExamples();

} // namespace huisu::cryptarithm
