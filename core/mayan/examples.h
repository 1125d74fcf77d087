#pragma once

#include "core/puzzle/kind.h"

namespace huisu::mayan {

std::vector<Example> makeExamples();

} // namespace huisu::mayan
