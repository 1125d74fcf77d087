#pragma once

#include "core/contract/puzzle.h"
#include "core/explore/cursor.h"

namespace huisu {

/// Up to this size a tree is shown whole; after that its finished subtrees collapse.
inline constexpr std::uint64_t kWholeTreeNodes = 64;

/// A search tree as far as it has been searched: the one model of the window's tree and of the exported ones.
struct TreeNode {
    Subtree subtree;
    bool onPath = false;
    std::vector<TreeNode> children; ///< in search order; empty where the subtree is collapsed
    // Only a node on the path has these.
    std::vector<Choice> untried;
    PicturePtr thumbnail;

    [[nodiscard]] bool isCollapsed() const { return children.empty() && subtree.nodes > 1; }
    bool operator==(const TreeNode& other) const {
        return subtree == other.subtree && onPath == other.onPath && children == other.children &&
               untried == other.untried;
    }
};

/// What the marks of a tree add up to. A node counts as cut from the step that says so.
struct Census {
    struct Pruner {
        TechniqueId id = 0;
        QString title;
        std::uint64_t nodes = 0;

        bool operator==(const Pruner&) const = default;
    };

    std::uint64_t nodes = 0;
    std::uint64_t deadEnds = 0; ///< nodes at which the rules allow no way on
    std::uint64_t pruned = 0;   ///< nodes that a technique gave up
    std::uint64_t skipped = 0;  ///< choices that a pruning left out, which never became nodes
    std::uint64_t solutions = 0;
    std::vector<Pruner> pruners;
    QStringList skippers; ///< the titles of the techniques that have skipped any

    bool operator==(const Census&) const = default;
};

struct Tree {
    TreeNode root;
    Step step;
    Census census;
    int deepest = 0; ///< of the whole search, as far as that is known

    bool operator==(const Tree&) const = default;
};

/// The tree at a cursor: its path, and beside that each finished subtree as `unfold` gives it.
Tree treeAt(const Cursor& cursor, const Kind& kind, const std::function<TreeNode(const Subtree&)>& unfold);

/// The first nodes of a search with none collapsed, up to the step before one more would be entered. Gives
/// nothing once `goesOn`, which is told the number of nodes so far, says no.
std::optional<Tree> firstNodesOf(const Puzzle& puzzle, const Settings& settings, std::uint64_t most,
                                 const std::function<bool(std::uint64_t)>& goesOn);

} // namespace huisu
