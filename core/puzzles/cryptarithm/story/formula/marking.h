#pragma once

#include "core/puzzles/cryptarithm/story/picture.h"

// Looking over a formula that someone has filled in, partly or wholly.
namespace huisu::cryptarithm::formula {

/// What is plainly wrong with the digits that are written.
[[nodiscard]] std::optional<Finding> faultIn(const Sum& sum, const Filling& filling);

/// Works out the rows that an answer leaves out, as far as they fit. Returns what does not.
[[nodiscard]] std::optional<Finding> workOut(const Sum& sum, Filling& filling);

/// The open place that a person would fill next, and why.
struct Lead {
    enum class Kind : std::uint8_t { Calculated, Deduced, Guessed };

    Place place;
    Finding finding;
    Kind kind = Kind::Guessed;
};
/// The filling is part of a solution, and not all of it.
[[nodiscard]] Lead leadIn(const Sum& sum, const Filling& filling);
/// Follows the finding of a lead that leaves several digits.
[[nodiscard]] QString guessSentence(int digit);

/// From a filling on, the solution written in and checked, one calculation after another.
[[nodiscard]] std::vector<Scene> workingOf(const SumPtr& sum, const Filling& start, const Filling& solution);
/// How a person can find the solution of a small formula, and then its working.
[[nodiscard]] std::vector<Scene> replayOf(const SumPtr& sum, const Filling& solution);

} // namespace huisu::cryptarithm::formula
