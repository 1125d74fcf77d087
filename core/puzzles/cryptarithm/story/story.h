#pragma once

#include "core/contract/puzzle.h"
#include "core/puzzles/cryptarithm/search/model.h"
#include "core/puzzles/cryptarithm/story/picture.h"

namespace huisu::cryptarithm {

/// The machine's current step, in a picture and a sentence.
[[nodiscard]] Scene narrate(const SumPtr& sum, const Machine<Model>& machine);

/// Says why the machine's node is cut, and marks the evidence.
[[nodiscard]] QString explainCut(const Sum& sum, const Machine<Model>& machine, const Position& here,
                                 Marks& marks);
/// On what the machine has just chosen.
[[nodiscard]] Marks choiceMarks(const Machine<Model>& machine, Marks::Tone tone);

/// "S=9", or "c3=1" for the carry into the third column, or "?=5".
[[nodiscard]] QString labelOf(const Sum& sum, Assignment assignment);

/// In the order of their ids.
std::vector<DescribedTechnique> describeTechniques();
/// The search as pseudo-code.
std::vector<CodeLine> describeSearch();

} // namespace huisu::cryptarithm
