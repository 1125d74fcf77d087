#pragma once

#include "core/puzzle/kind.h"

namespace huisu::cryptarithm {

[[nodiscard]] QString rulesText();
[[nodiscard]] std::vector<Technique> allTechniques();
[[nodiscard]] std::vector<CodeLine> searchInPseudoCode();
[[nodiscard]] std::vector<Example> allExamples();

} // namespace huisu::cryptarithm
