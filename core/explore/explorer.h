#pragma once

#include "core/explore/destination.h"
#include "core/explore/overview.h"
#include "core/explore/question.h"
#include "core/explore/telling.h"
#include "core/explore/tree.h"
#include "core/search/limits.h"

#include <map>
#include <set>

namespace huisu {

/// All that the window shows of one step.
struct Snapshot {
    Step step;
    Tally tally;
    Path path;
    Scene scene;
    std::optional<Solution> best;
    Tree tree;
    std::vector<Reason> reasons;
    std::optional<Question> question; ///< then nothing in the rest gives its answer away

    [[nodiscard]] Waypoint place() const { return {path, step.kind}; }
};

/// A stored place, and what is known of it so far.
struct Landmark {
    int number = 0; ///< for the caller to know it by
    Waypoint place;
    std::optional<StepNumber> step;
    bool isLost = false; ///< the search has gone by without visiting it

    bool operator==(const Landmark&) const = default;
};

/// Random access to the steps of a search, with no log of them. A scout runs the search once and leaves
/// copies of itself along the way; any earlier step is reached by replaying from the copy before it.
class Explorer {
public:
    static constexpr double kUsualSpacing = 0.0005;

    /// `spacing` is the seconds of work between copies. It doubles whenever they grow too many.
    Explorer(const PuzzlePtr& puzzle, const Settings& settings, double spacing = kUsualSpacing)
        : Explorer(puzzle, puzzle->search(settings), spacing) {}
    Explorer(PuzzlePtr puzzle, std::unique_ptr<Search> search, double spacing = kUsualSpacing);

    /// Moves the view. Beyond what has been searched it goes on for about `seconds`, and may end up short of
    /// the destination. Returns whether it arrived.
    bool travel(const Destination& destination, double seconds, const Stop& stop = {});
    /// Searches ahead of the view for about `seconds`. False if the scout is far enough ahead, or at the end.
    bool scoutAhead(double seconds);

    /// Counts on, for about `seconds`, what the pruning at the view saves. Nothing until it is known.
    std::optional<Saving> countSaving(double seconds);
    /// Opens a collapsed subtree of the tree, or collapses an open one.
    void toggle(StepNumber firstStep);
    /// On the way to somewhere else, it leaves out what would take a second replay.
    [[nodiscard]] Snapshot snapshot(bool arrived = true);
    /// The snapshot with the prompt's question, where the view is at its place.
    [[nodiscard]] Snapshot asking(const std::optional<Prompt>& prompt, Snapshot snapshot) const;
    /// Fills in its step or that it is lost, once the search has come that far. Returns whether it did.
    bool locate(Landmark& landmark) const;
    /// The scene of a step that has been searched. The view stays where it is.
    [[nodiscard]] Scene sceneAt(StepNumber step) const;
    [[nodiscard]] std::size_t checkpointCount() const { return checkpoints_.size(); }
    [[nodiscard]] const Overview& overview() const { return overview_; }

private:
    struct Checkpoint {
        Cursor cursor;
        double work = 0; ///< the scout's seconds up to here
    };

    void runScout(const Destination& destination, double seconds);
    void addCheckpoint();
    [[nodiscard]] const Checkpoint& checkpointBefore(const Destination& destination) const;
    [[nodiscard]] Cursor replayTo(const Destination& destination, const Stop& stop = {}) const;
    [[nodiscard]] Path pathTo(std::uint64_t node) const;
    TreeNode finishedNode(const Subtree& subtree);
    const std::vector<Subtree>& childrenOf(const Subtree& subtree);

    PuzzlePtr puzzle_;
    Cursor scout_;
    Cursor view_;
    std::vector<Checkpoint> checkpoints_;
    std::unique_ptr<Search> unpruned_; ///< the count of a saving, while it goes on
    Overview overview_;
    double spacing_;
    double work_ = 0;
    std::set<StepNumber> toggled_;
    std::map<StepNumber, std::vector<Subtree>> knownChildren_;
};

} // namespace huisu
