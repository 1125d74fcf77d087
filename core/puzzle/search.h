#pragma once

#include "core/puzzle/scene.h"
#include "core/search/step.h"

#include <optional>

namespace huisu {

/// A search that is watched step by step, whatever its puzzle. Clones share tables without locks, so a search
/// and its clones stay on one thread.
class Search {
public:
    virtual ~Search() = default;

    [[nodiscard]] virtual std::unique_ptr<Search> clone() const = 0;
    /// Takes one step and returns it. At the end it stays there.
    virtual Step advance() = 0;

    [[nodiscard]] virtual Step step() const = 0;
    [[nodiscard]] virtual const Tally& tally() const = 0;
    [[nodiscard]] virtual Path path() const = 0;
    /// Only at a step of the kind Solution.
    [[nodiscard]] virtual Solution solutionHere() const = 0;
    [[nodiscard]] virtual const std::optional<Solution>& bestSolution() const = 0;
    /// The current step, in pictures and one sentence.
    [[nodiscard]] virtual Scene scene() const = 0;
    /// About how many bytes a clone takes.
    [[nodiscard]] virtual std::size_t footprint() const = 0;
};

} // namespace huisu
