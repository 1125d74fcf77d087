#pragma once

#include "core/explore/cursor.h"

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

} // namespace huisu
