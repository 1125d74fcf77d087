#include "ui/tree/option_marks.h"

#include "ui/widgets/drawing.h"

namespace huisu {

std::vector<OptionMark> optionMarksIn(const TreeLayout& layout, const Question& question) {
    constexpr double kBadgeSide = 20;
    std::vector<OptionMark> marks;
    for (std::size_t option = 0; option < question.options.size(); ++option) {
        const std::optional<Path>& node = question.options[option].node;
        const TreeItem* item =
            node ? layout.find([id = TreeItem::idOf(*node)](const TreeItem& each) { return each.id == id; })
                 : nullptr;
        if (item == nullptr)
            continue;
        // Below a node of the path runs its edge, and beside it stand its siblings.
        const QRectF box = item->box();
        const QPointF centre = item->onPath ? QPointF(box.left() + 2, box.top() - kBadgeSide / 2 + 3)
                                            : QPointF(box.center().x(), box.bottom() + kBadgeSide / 2 + 2);
        marks.push_back({option, box, squareAt(centre, kBadgeSide)});
    }
    return marks;
}

void paintOptionMarks(QPainter& painter, const std::vector<OptionMark>& marks, const Theme& theme) {
    for (const OptionMark& mark : marks)
        paintBadge(painter, mark.badge, mark.option, theme);
}

void paintBadge(QPainter& painter, const QRectF& box, std::size_t option, const Theme& theme) {
    drawRounded(painter, box, box.height() / 2, theme.text);
    drawLabel(painter, box, Question::letterOf(option), pictureFont(qRound(0.65 * box.height()), QFont::Bold),
              theme.surface);
}

} // namespace huisu
