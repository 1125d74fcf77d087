#pragma once

#include "ui/board/painter.h"
#include "ui/tree/tree_rows.h"

#include <QFont>

namespace huisu {

/// A tree laid out to fill a room, in units of about a pixel. It grows downwards, with the rows' titles in a
/// gutter on the left. Nothing overlaps: where a row is too full it loses labels, and then groups siblings.
struct TreeLayout {
    TreeLayout() = default;
    TreeLayout(const Puzzle& puzzle, const Tree& tree, const QSizeF& room, std::optional<Saving> saving = {});

    static QFont labelFont(bool onPath);
    static QFont noteFont();

    /// Null where there is none.
    [[nodiscard]] const TreeItem* find(const std::function<bool(const TreeItem&)>& test) const;

    const Painter* painter = nullptr; ///< of the thumbnails
    Step step;
    Census census;
    double zoom = 1; ///< below 1 where a small tree is so deep that it must be drawn smaller to be whole
    double gutter = 0;
    std::vector<TreeRow> rows;
};

} // namespace huisu
