#include "core/explore/tree.h"

#include <map>

namespace huisu {

namespace {

Census censusAt(const Cursor& cursor, const Kind& kind) {
    const Tally& tally = cursor.search().tally();
    Census census{.nodes = tally.nodes, .deadEnds = cursor.cutsBy(kByTheRules), .solutions = tally.solutions};
    for (const DescribedTechnique& technique : kind.techniques()) {
        if (cursor.cutsBy(technique) > 0)
            census.pruners.push_back({technique.id, technique.title, cursor.cutsBy(technique)});
        census.pruned += cursor.cutsBy(technique);
        if (const std::uint64_t skipped = tally.uses[technique] - cursor.cutsBy(technique);
            technique.role == Technique::Role::Pruning && skipped > 0) {
            census.skipped += skipped;
            census.skippers << technique.title;
        }
    }
    return census;
}

bool entersNext(const Cursor& cursor) {
    const Step& step = cursor.step();
    const int chooser = step.kind == StepKind::Backtrack ? step.depth - 1 : step.depth;
    return !cursor.search().untriedAt(chooser).empty();
}

} // namespace

Tree treeAt(const Cursor& cursor, const Kind& kind, const std::function<TreeNode(const Subtree&)>& unfold) {
    const Search& search = cursor.search();
    Tree tree{.step = cursor.step(), .census = censusAt(cursor, kind), .deepest = cursor.step().depth};
    TreeNode* node = &tree.root;
    for (int depth = 0; depth <= tree.step.depth; ++depth) {
        *node = {cursor.nodeAt(depth), true, {}, search.untriedAt(depth), search.thumbnailAt(depth)};
        std::ranges::transform(cursor.finishedChildrenAt(depth), std::back_inserter(node->children), unfold);
        if (depth < tree.step.depth)
            node = &node->children.emplace_back();
    }
    return tree;
}

std::optional<Tree> firstNodesOf(const Puzzle& puzzle, const Settings& settings, std::uint64_t most,
                                 const std::function<bool(std::uint64_t)>& goesOn) {
    Cursor cursor(puzzle.search(settings));
    std::map<StepNumber, std::vector<Subtree>> children;
    for (; !cursor.atEnd(); cursor.advance()) {
        const std::uint64_t nodes = cursor.search().tally().nodes;
        if (!goesOn(nodes))
            return std::nullopt;
        if (nodes >= most && entersNext(cursor))
            break;
        if (cursor.step().kind == StepKind::Backtrack) {
            const Hindsight left = cursor.hindsight();
            children[left.node.firstStep].assign(left.below.begin(), left.below.end());
        }
    }
    const std::function<TreeNode(const Subtree&)> unfold = [&](const Subtree& subtree) {
        TreeNode node{subtree};
        std::ranges::transform(children[subtree.firstStep], std::back_inserter(node.children), unfold);
        return node;
    };
    return treeAt(cursor, puzzle.kind(), unfold);
}

} // namespace huisu
