#pragma once

#include "core/puzzles/cryptarithm/story/picture.h"

// Looking over a formula that someone has filled in, partly or wholly.
namespace huisu::cryptarithm::formula {

/// What is plainly wrong with the digits that are written.
[[nodiscard]] std::optional<Finding> faultIn(const Sum& sum, const Filling& filling);

/// Works out the rows that an answer leaves out, as far as they fit. Returns what does not.
[[nodiscard]] std::optional<Finding> workOut(const Sum& sum, Filling& filling);

/// An open place whose digit follows without a guess, and why; or else the next to guess, with no evidence.
[[nodiscard]] std::pair<Place, Finding> nextPlaceIn(const Sum& sum, const Filling& filling);

/// The solution written in and checked, one calculation after another.
[[nodiscard]] std::vector<Scene> replayOf(const SumPtr& sum, const Filling& solution);

} // namespace huisu::cryptarithm::formula
