#pragma once

#include "core/explore/cursor.h"
#include "core/explore/destination.h"
#include "core/explore/overview.h"
#include "core/search/limits.h"

#include <map>
#include <set>

namespace huisu {

struct TreeNode {
    Subtree subtree;
    bool onPath = false;
    std::vector<TreeNode> children; ///< in search order; empty where the subtree is collapsed

    [[nodiscard]] bool isCollapsed() const { return children.empty() && subtree.nodes > 1; }
    bool operator==(const TreeNode&) const = default;
};

/// All that the window shows of one step.
struct Snapshot {
    Step step;
    Tally tally;
    Path path;
    Scene scene;
    std::optional<Solution> best;
    TreeNode tree;
};

/// Random access to the steps of a search, with no log of them. A scout runs the search once and leaves
/// copies of itself along the way; any earlier step is reached by replaying from the copy before it.
class Explorer {
public:
    /// `spacing` is the seconds of work between copies. It doubles whenever they grow too many.
    explicit Explorer(std::unique_ptr<Search> search, double spacing = 0.0005);

    /// Moves the view. Beyond what has been searched it goes on for about `seconds`, and may end up short of
    /// the destination. Returns whether it arrived.
    bool travel(const Destination& destination, double seconds, const Stop& stop = {});
    /// Searches ahead of the view for about `seconds`. False if the scout is far enough ahead, or at the end.
    bool scoutAhead(double seconds);

    /// Opens a collapsed subtree of the tree, or collapses an open one.
    void toggle(StepNumber firstStep);
    [[nodiscard]] Snapshot snapshot();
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
    TreeNode finishedNode(const Subtree& subtree);
    const std::vector<Subtree>& childrenOf(const Subtree& subtree);

    Cursor scout_;
    Cursor view_;
    std::vector<Checkpoint> checkpoints_;
    Overview overview_;
    double spacing_;
    double work_ = 0;
    std::set<StepNumber> toggled_;
    std::map<StepNumber, std::vector<Subtree>> knownChildren_;
};

} // namespace huisu
