#include "ui/tree/tree_layout.h"

namespace huisu {

namespace {

class TreePlacer {
public:
    /// Places a subtree as low as it fits, but not below `lowest`, and returns its root's row.
    int place(const TreeNode& node, int parent, int depth, int lowest) {
        if (depth == std::ssize(nextFree_))
            nextFree_.push_back(0);
        const auto index = static_cast<int>(placed.size());
        placed.push_back({node.subtree, parent, depth, 0, node.onPath, node.isCollapsed()});
        int row = std::min(lowest, nextFree_[depth]);
        for (auto child = node.children.rbegin(); child != node.children.rend(); ++child) {
            const int childRow = place(*child, index, depth + 1, row);
            if (child == node.children.rbegin())
                row = childRow;
        }
        nextFree_[depth] = row - 1;
        return placed[index].row = row;
    }

    std::vector<PlacedNode> placed;

private:
    std::vector<int> nextFree_; ///< the lowest free row at each depth
};

} // namespace

std::vector<PlacedNode> layOutTree(const TreeNode& root) {
    TreePlacer placer;
    placer.place(root, -1, 0, 0);
    return std::move(placer.placed);
}

} // namespace huisu
