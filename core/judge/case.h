#pragma once

#include "core/judge/judgement.h"
#include "core/puzzle/puzzle.h"

namespace huisu::judge {

struct Examiner;

/// A puzzle with its right answer: all that it takes to judge an output.
struct Case {
    const Examiner* examiner = nullptr;
    PuzzlePtr puzzle;
    std::optional<Solution> solution; ///< nothing where it is proved that there is none

    /// Fails for an unfinished drawing, and where a limit stops the search.
    static Result<Case> solve(const Examiner& examiner, const PuzzlePtr& puzzle, const Limits& limits = {},
                              std::size_t memoryCap = kDefaultMemoryCap);

    /// The contest's output.
    [[nodiscard]] QString answer() const;
    [[nodiscard]] Judgement check(const QString& output) const;

    /// False too where a limit stops the count.
    [[nodiscard]] bool hasOneSolution(Limits limits) const;
    /// How hard the puzzle is for the textbook search, measured up to `cap`.
    [[nodiscard]] std::uint64_t textbookNodes(std::uint64_t cap, Limits limits) const;
};

} // namespace huisu::judge
