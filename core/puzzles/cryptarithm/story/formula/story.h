#pragma once

#include "core/puzzles/cryptarithm/search/formula/model.h"
#include "core/puzzles/cryptarithm/story/story.h"

// All that is told of a cryptarithm that is more than one sum.
namespace huisu::cryptarithm::formula {

/// What a person checks without thinking about it.
inline constexpr TechniqueSet kByHand = TechniqueSet().with(kColumnCheck);

/// Why a state has failed.
[[nodiscard]] Finding explainFailure(const Sum& sum, const Plan& plan, const State& state);
/// One thing that was worked out, with its cause.
[[nodiscard]] Finding explainInference(const Sum& sum, const Plan& plan, const Inference& inference);

/// What the board shows of the state that a path leads to.
[[nodiscard]] Position positionOf(const Sum& sum, const Model& model, const State& state, const Path& path);
[[nodiscard]] Narrator<Model> narrator(const SumPtr& sum);
[[nodiscard]] ChoiceWords wordsOf(const Sum& sum, Assignment assignment);

} // namespace huisu::cryptarithm::formula
