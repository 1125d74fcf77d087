#pragma once

#include "core/contract/following.h"
#include "core/contract/search.h"
#include "core/trace/lacks.h"

namespace huisu::trace {

/// A program's search of one puzzle, with all that was found out about it. It never changes.
struct Followed {
    std::shared_ptr<const judge::Follower> follower;
    judge::Record record;
    QStringList functions; ///< the search's, the outermost first
    std::uint64_t calls = 0;
    bool isCountWhole = true;
    QString ending; ///< why the record ends, where the program did not simply finish
    std::optional<judge::Departure> departure;
    std::vector<Lack> lacks;

    [[nodiscard]] int lineOf(int node, bool atExit) const;
    /// The step that enters a node, or that says why it has no children.
    [[nodiscard]] StepNumber stepOf(int node, bool atExit = false) const;
};

/// The record as a search that can be watched like Huisu's own.
std::unique_ptr<Search> searchOf(std::shared_ptr<const Followed> followed);

} // namespace huisu::trace
