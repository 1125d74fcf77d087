#pragma once

#include "core/explore/explorer.h"

#include <QRectF>

namespace huisu {

/// A node with its place in the drawing.
struct PlacedNode {
    Subtree subtree;
    int parent = -1;
    int depth = 0;
    int row = 0; ///< the current path is row 0, and what was searched earlier lies above it
    bool onPath = false;
    bool collapsed = false;

    /// Whether the user can open or collapse it.
    [[nodiscard]] bool folds() const { return !onPath && subtree.nodes > 1; }
};

/// Lays a tree out from left to right. The current path is one straight line, each node is level with its
/// last child, and earlier siblings stack upwards, so no edges cross. Parents come before their children.
std::vector<PlacedNode> layOutTree(const TreeNode& root);

} // namespace huisu
