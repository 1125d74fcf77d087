#pragma once

#include "core/contract/search.h"

#include <span>

namespace huisu {

/// A search with the little that it keeps of its past: the finished siblings of each node on its path.
/// That is bounded by depth times branching, however long the search runs.
class Cursor {
public:
    explicit Cursor(std::unique_ptr<Search> search);
    [[nodiscard]] Cursor clone() const;

    void advance();

    [[nodiscard]] const Search& search() const { return *search_; }
    [[nodiscard]] const Step& step() const { return trail_.step; }
    [[nodiscard]] bool atEnd() const { return step().kind == StepKind::End; }
    /// The path's node at a depth, as far as it has been searched.
    [[nodiscard]] Subtree nodeAt(int depth) const;
    [[nodiscard]] Choice choiceAt(int depth) const { return trail_.levels[depth].entered.choice; }
    [[nodiscard]] std::span<const Subtree> finishedChildrenAt(int depth) const;

    [[nodiscard]] Hindsight hindsight() const;
    /// How many nodes a technique, or the rules, have cut.
    [[nodiscard]] std::uint64_t cutsBy(TechniqueId technique) const { return trail_.cuts[technique]; }

    /// The number of the latest step of a kind, and of the latest backtrack from a depth; 0 before any.
    [[nodiscard]] StepNumber latest(StepKind kind) const {
        return trail_.latest[static_cast<std::size_t>(kind)];
    }
    [[nodiscard]] StepNumber latestBacktrackFrom(int depth) const;

    [[nodiscard]] std::size_t footprint() const;

private:
    struct PathNode {
        Subtree entered; ///< its counts are those of the search before it was entered
        std::size_t firstChild = 0;
    };
    struct Trail {
        Step step;
        std::vector<PathNode> levels;
        std::vector<Subtree> finished;
        std::vector<StepNumber> backtracks;
        std::array<StepNumber, kStepNames.size()> latest{};
        decltype(Tally::uses) cuts{};
    };

    std::unique_ptr<Search> search_;
    const Tally* tally_;
    Trail trail_;
};

} // namespace huisu
