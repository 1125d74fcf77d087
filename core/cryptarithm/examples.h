#pragma once

#include "core/puzzle/kind.h"

namespace huisu::cryptarithm {

[[nodiscard]] std::vector<Example> makeExamples();

} // namespace huisu::cryptarithm
