#pragma once

#include "core/explore/telling.h"
#include "core/explore/tree.h"

#include <QRectF>

namespace huisu {

/// What an item of the drawn tree stands for.
enum class TreeMark {
    Open,     ///< a node on the path, or one whose children are drawn
    Failed,   ///< a finished subtree without a solution
    Fruitful, ///< a finished subtree with one
    DeadEnd,
    Pruned,
    Solution,
    Untried,
    Fold,  ///< several nodes, one below the other
    Ghost, ///< what the current pruning leaves unsearched
};

struct TreeItem {
    /// The same for one path of choices at every step, tried or not.
    using Id = std::size_t;

    Id id = 0;
    Id parent = 0;
    TreeMark mark = TreeMark::Open;
    Subtree subtree; ///< of a group, its totals
    int count = 1;   ///< how many siblings it stands for; of a fold, how many depths
    bool onPath = false;
    bool isCurrent = false;
    ChoiceWords words;
    PicturePtr thumbnail;

    // The layout sets the rest.
    QString label;
    QString note; ///< beside the sign: a subtree's size
    QRectF chip;  ///< holds the label or the thumbnail; may be empty
    QRectF sign;  ///< says what became of it; may be empty
    QRectF labelBox;
    QRectF noteBox;

    static Id idOf(Id parent, Choice choice, int depth);
    static Id idOf(const Path& path);

    [[nodiscard]] QRectF box() const { return chip | sign | noteBox; }
    [[nodiscard]] bool hasChildren() const { return mark == TreeMark::Open || mark == TreeMark::Fold; }
    /// Whether the user can open or collapse it.
    [[nodiscard]] bool folds() const { return !onPath && count == 1 && subtree.nodes > 1; }
    /// Whether it and its neighbour can be drawn as one.
    [[nodiscard]] bool goesWith(const TreeItem& other) const;
    void absorb(const TreeItem& other);
};

struct TreeRow {
    enum class Style { Dense, Thin, Tall, Boards };

    int firstDepth = 0;
    int lastDepth = 0;
    Style style = Style::Tall;
    QString title; ///< what its choices decide
    QString subtitle;

    std::vector<TreeItem> items; ///< in search order, so that no edges cross
    double top = 0;

    [[nodiscard]] bool isFolded() const { return lastDepth > firstDepth; }
    [[nodiscard]] bool isTall() const { return style >= Style::Tall; }
    /// The choice that led to the row's small board, where it has one.
    [[nodiscard]] QString pictured() const;
    /// With the gap below it.
    [[nodiscard]] double height() const;
};

/// Decides what of a tree is drawn in a room, row by row. Until it fits, it folds chains of single choices,
/// thins the rows far from the current node, collapses what lies deep below it, and at last folds the oldest
/// rows into one. Every node stays counted in some item.
std::vector<TreeRow> rowsOf(const Puzzle& puzzle, const Tree& tree, const QSizeF& room);
/// The same where nothing but chains need be folded, with the rows packed closely if they must be.
std::optional<std::vector<TreeRow>> wholeRowsOf(const Puzzle& puzzle, const Tree& tree, const QSizeF& room);

} // namespace huisu
