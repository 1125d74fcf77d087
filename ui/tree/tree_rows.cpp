#include "ui/tree/tree_rows.h"

#include "core/contract/phrases.h"
#include "core/language/tr.h"

#include <QHash>
#include <QSet>

#include <numeric>

namespace huisu {

namespace {

TreeMark collapsedMark(const Subtree& subtree) {
    return subtree.solutions > 0 ? TreeMark::Fruitful : TreeMark::Failed;
}

TreeMark markOf(const TreeNode& node, bool justEntered) {
    const Verdict& verdict = node.subtree.verdict;
    if (justEntered || (verdict.kind == Verdict::Open && (node.onPath || !node.children.empty())))
        return TreeMark::Open;
    if (verdict.kind == Verdict::Cut)
        return verdict.technique == kByTheRules ? TreeMark::DeadEnd : TreeMark::Pruned;
    return verdict.kind == Verdict::Solved ? TreeMark::Solution : collapsedMark(node.subtree);
}

QString progressAmong(const TreeNode& parent) {
    const auto tried = static_cast<int>(parent.children.size());
    const auto all = tried + static_cast<int>(parent.untried.size());
    if (tried == 0)
        return Tr::tr("%1 to try").arg(all);
    if (all == 1)
        return Tr::tr("no other to try");
    return parent.children.back().onPath ? Tr::tr("choice %1 of %2").arg(tried).arg(all)
                                         : Tr::tr("%1 of %1 tried").arg(all);
}

class RowPlanner {
public:
    RowPlanner(const Puzzle& puzzle, const Tree& tree, const QSizeF& room)
        : puzzle_(puzzle), tree_(tree), room_(room) {}

    std::optional<std::vector<TreeRow>> planWhole() {
        thinOut();
        if (!fits()) {
            for (TreeRow& row : rows_)
                row.style = TreeRow::Style::Dense;
        }
        spread();
        return fits() ? std::optional(std::move(rows_)) : std::nullopt;
    }

    std::vector<TreeRow> plan() {
        thinOut();
        while (!fits() && rows_.back().firstDepth > tree_.step.depth + 1) {
            rows_.pop_back();
            collapseOffPath(rows_.size() - 1);
        }
        // Two folds in a row would look as if they differed.
        const auto foldsMeet = [this] { return rows_[1].isFolded() && rows_[2].isFolded(); };
        while (rows_.size() > 2 && rows_[2].lastDepth < tree_.step.depth && (!fits() || foldsMeet()))
            foldOldest();
        for (std::size_t index = 0; index < rows_.size() && !fits(); ++index)
            rows_[index].style = TreeRow::Style::Thin;
        spread();
        return std::move(rows_);
    }

private:
    using Level = std::vector<const TreeNode*>; ///< beside a row's items; null for those that are no nodes

    [[nodiscard]] double height() const {
        return std::accumulate(rows_.begin(), rows_.end(), 0.0,
                               [](double sum, const TreeRow& row) { return sum + row.height(); });
    }
    [[nodiscard]] bool fits() const { return height() <= room_.height(); }
    [[nodiscard]] TreeRow emptyRow(int depth) const {
        return {depth, depth, tree_.root.thumbnail ? TreeRow::Style::Boards : TreeRow::Style::Tall};
    }

    [[nodiscard]] TreeItem itemFor(const TreeNode& node, TreeItem::Id parent, int depth) const {
        const bool isCurrent = node.onPath && depth == tree_.step.depth;
        const QString start = Tr::tr("Start");
        return {.id = TreeItem::idOf(parent, node.subtree.choice, depth),
                .parent = parent,
                .mark = markOf(node, isCurrent && tree_.step.kind <= StepKind::Try),
                .subtree = node.subtree,
                .onPath = node.onPath,
                .isCurrent = isCurrent,
                .words = depth == 0 ? ChoiceWords{start, start, start, start}
                                    : puzzle_.wordsFor(node.subtree.choice, depth),
                .thumbnail = node.thumbnail};
    }

    void thinOut() {
        unroll();
        if (!fits())
            foldChains();
        while (!fits() && thinOneRow()) {
        }
    }

    /// A row for each depth, and one below the current node for what comes next.
    void unroll() {
        rows_ = {emptyRow(0)};
        rows_[0].items = {itemFor(tree_.root, 0, 0)};

        for (Level level{&tree_.root}; !level.empty();)
            level = addRowBelow(level);
        if (rows_.back().firstDepth > std::min(tree_.step.depth + 1, tree_.deepest))
            rows_.pop_back();
    }

    Level addRowBelow(const Level& above) {
        constexpr double kNarrowestItem = 10;
        std::size_t offPath = 0;
        for (const TreeNode* node : above)
            offPath += node != nullptr && !node->onPath ? node->children.size() : 0;
        if (static_cast<double>(offPath + above.size()) * kNarrowestItem > room_.width())
            collapseOffPath(rows_.size() - 1);

        TreeRow row = emptyRow(rows_.back().lastDepth + 1);
        Level level;
        for (std::size_t index = 0; index < above.size(); ++index) {
            const TreeItem& parent = rows_.back().items[index];
            if (parent.isCurrent && showsPruning(tree_.step))
                row.items.push_back({.id = parent.id + 1,
                                     .parent = parent.id,
                                     .mark = TreeMark::Ghost,
                                     .subtree = {.verdict = tree_.step.verdict}});
            if (parent.mark == TreeMark::Open)
                addChildren(*above[index], parent.id, row, level);
            level.resize(row.items.size());
        }
        entitle(row);
        rows_.push_back(std::move(row));
        return level;
    }

    void addChildren(const TreeNode& node, TreeItem::Id id, TreeRow& row, Level& level) const {
        for (const TreeNode& child : node.children) {
            row.items.push_back(itemFor(child, id, row.firstDepth));
            level.push_back(&child);
        }
        for (const Choice choice : node.untried) {
            row.items.push_back(itemFor({{choice}}, id, row.firstDepth));
            row.items.back().mark = TreeMark::Untried;
        }
        if (node.onPath && !(node.children.empty() && node.untried.empty()))
            row.subtitle = progressAmong(node);
    }

    static void entitle(TreeRow& row) {
        for (const TreeItem& item : row.items) {
            if (item.mark != TreeMark::Ghost && item.words.subject != row.title)
                row.title = row.title.isEmpty() ? item.words.subject : item.words.subjects;
        }
    }

    /// Draws a row's finished subtrees as triangles, and drops what was drawn below them.
    void collapseOffPath(std::size_t index) {
        for (TreeItem& item : rows_[index].items) {
            if (!item.onPath && item.hasChildren()) {
                item.mark = collapsedMark(item.subtree);
                item.count = 1;
            }
        }
        for (++index; index < rows_.size(); ++index) {
            QSet<TreeItem::Id> parents;
            for (const TreeItem& item : rows_[index - 1].items) {
                if (item.onPath || item.hasChildren())
                    parents << item.id;
            }
            std::erase_if(rows_[index].items,
                          [&](const TreeItem& item) { return !parents.contains(item.parent); });
        }
    }

    /// Whether each of its items is an only child, and goes on below.
    [[nodiscard]] bool isChainLink(const TreeRow& row) const {
        return row.firstDepth > 0 && !row.items.empty() &&
               (row.lastDepth < tree_.step.depth - 1 || row.firstDepth > tree_.step.depth + 1) &&
               std::ranges::all_of(row.items, &TreeItem::hasChildren) &&
               std::ranges::adjacent_find(row.items, {}, &TreeItem::parent) == row.items.end();
    }

    /// Makes one row of this one and the next. A fold has the id of its lowest node, and the subtree of its
    /// highest.
    void fold(std::size_t index) {
        TreeRow& upper = rows_[index];
        const TreeRow lower = rows_[index + 1];
        std::vector<TreeItem> items;
        for (const TreeItem& above : upper.items) {
            if (!above.hasChildren())
                items.push_back(above);
            for (TreeItem below : lower.items) {
                if (below.parent != above.id)
                    continue;
                below.parent = above.parent;
                if (below.hasChildren())
                    below = {.id = below.id,
                             .parent = above.parent,
                             .mark = TreeMark::Fold,
                             .subtree = above.subtree,
                             .count = lower.lastDepth - upper.firstDepth + 1,
                             .onPath = below.onPath};
                items.push_back(below);
            }
        }
        upper = {upper.firstDepth, lower.lastDepth, TreeRow::Style::Thin,
                 Tr::tr("Levels %1–%2").arg(upper.firstDepth).arg(lower.lastDepth)};
        for (const TreeItem& item : items) {
            if (!upper.items.empty() && upper.items.back().goesWith(item))
                upper.items.back().absorb(item);
            else
                upper.items.push_back(item);
        }
        rows_.erase(rows_.begin() + static_cast<std::ptrdiff_t>(index) + 1);
    }

    void foldChains() {
        for (std::size_t index = 1; index + 1 < rows_.size();) {
            if (isChainLink(rows_[index]) && isChainLink(rows_[index + 1]))
                fold(index);
            else
                ++index;
        }
    }

    void foldOldest() {
        collapseOffPath(1);
        collapseOffPath(2);
        fold(1);
    }

    bool thinOneRow() {
        const auto remoteness = [&](const TreeRow& row) {
            return row.isTall() ? std::abs(row.firstDepth - tree_.step.depth) : 0;
        };
        TreeRow& furthest = *std::ranges::max_element(rows_, {}, remoteness);
        if (remoteness(furthest) <= 1)
            return false;
        furthest.style = TreeRow::Style::Thin;
        return true;
    }

    /// Keeps room for the depths that the search will reach, so that the rows hold still, and shares out the
    /// rest.
    void spread() {
        constexpr double kMostSlack = 56;
        const int toCome = std::max(0, tree_.deepest - rows_.back().lastDepth);
        const double spare = room_.height() - height() - toCome * emptyRow(0).height();
        const double slack = std::clamp(spare / static_cast<double>(rows_.size() + toCome), 0.0, kMostSlack);
        if (rows_[0].style == TreeRow::Style::Boards)
            rows_[0].title = Tr::tr("Start");
        double top = 0;
        for (TreeRow& row : rows_) {
            row.top = top;
            top += row.height() + slack;
        }
    }

    const Puzzle& puzzle_;
    const Tree& tree_;
    QSizeF room_;
    std::vector<TreeRow> rows_;
};

} // namespace

TreeItem::Id TreeItem::idOf(Id parent, Choice choice, int depth) {
    return qHashMulti(parent, static_cast<uint>(choice), depth);
}

TreeItem::Id TreeItem::idOf(const Path& path) {
    Id id = idOf(0, {}, 0);
    for (int depth = 0; const Choice choice : path)
        id = idOf(id, choice, ++depth);
    return id;
}

bool TreeItem::goesWith(const TreeItem& other) const {
    const auto isClosed = [](const TreeItem& item) {
        return !item.onPath && !item.hasChildren() && item.mark != TreeMark::Ghost;
    };
    return parent == other.parent && isClosed(*this) && isClosed(other) &&
           (mark == TreeMark::Untried) == (other.mark == TreeMark::Untried);
}

void TreeItem::absorb(const TreeItem& other) {
    count += other.count;
    subtree.nodes += other.subtree.nodes;
    subtree.solutions += other.subtree.solutions;
    subtree.best = std::max(subtree.best, other.subtree.best);
    if (mark != other.mark || subtree.verdict.technique != other.subtree.verdict.technique)
        mark = collapsedMark(subtree);
}

QString TreeRow::pictured() const {
    const auto item =
        std::ranges::find_if(items, [](const TreeItem& each) { return each.thumbnail != nullptr; });
    return style == Style::Boards && firstDepth > 0 && item != items.end() ? item->words.label : QString();
}

double TreeRow::height() const {
    constexpr std::array kHeights{26.0, 32.0, 68.0, 86.0};
    return kHeights[static_cast<std::size_t>(style)];
}

std::vector<TreeRow> rowsOf(const Puzzle& puzzle, const Tree& tree, const QSizeF& room) {
    return RowPlanner(puzzle, tree, room).plan();
}

std::optional<std::vector<TreeRow>> wholeRowsOf(const Puzzle& puzzle, const Tree& tree, const QSizeF& room) {
    return RowPlanner(puzzle, tree, room).planWhole();
}

} // namespace huisu
