#pragma once

#include "ui/tree/tree_layout.h"

#include <QHash>

namespace huisu {

/// A tree on its way from an earlier layout.
struct TreeMotion {
    QHash<TreeItem::Id, QPointF> from; ///< where each item's edge ended
    double time = 1;                   ///< from 0 to 1

    /// Where the items of a layout are at this time.
    [[nodiscard]] QHash<TreeItem::Id, QPointF> placesIn(const TreeLayout& layout) const;
};

/// In the layout's own units, before its zoom.
void paintTree(QPainter& painter, const TreeLayout& layout, const Theme& theme,
               const TreeMotion& motion = {});

/// What the marks of a layout mean, with the search's counts.
std::vector<Key> keysOf(const TreeLayout& layout);
/// An item's choice, and what became of it.
QString describe(const TreeItem& item, const Kind& kind);

} // namespace huisu
