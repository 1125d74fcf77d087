#pragma once

#include "core/puzzles/cryptarithm/story/picture.h"

namespace huisu::cryptarithm {

[[nodiscard]] QString taskSentence(const Sum& sum);
[[nodiscard]] QString solvedSentence(const Sum& sum, const Filling& solution);

/// The solution written in and checked column by column, from the right. A formula has its own.
[[nodiscard]] std::vector<Scene> replayOf(const SumPtr& sum, const Filling& solution);
/// One picture is enough, since each digit stands with its letter.
[[nodiscard]] std::vector<Scene> storyboardOf(const SumPtr& sum, const Filling& solution);

} // namespace huisu::cryptarithm
