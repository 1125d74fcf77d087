#pragma once

#include "core/explore/question.h"
#include "ui/tree/tree_layout.h"

namespace huisu {

/// The option of a question as it stands in the tree, in the layout's units.
struct OptionMark {
    std::size_t option = 0;
    QRectF node;
    QRectF badge;
};

/// Of the options whose nodes are drawn.
std::vector<OptionMark> optionMarksIn(const TreeLayout& layout, const Question& question);
void paintOptionMarks(QPainter& painter, const std::vector<OptionMark>& marks, const Theme& theme);
/// The option's letter in a disc, the same in the tree and beside the option's text.
void paintBadge(QPainter& painter, const QRectF& box, std::size_t option, const Theme& theme);

} // namespace huisu
