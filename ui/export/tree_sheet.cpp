#include "ui/export/tree_export.h"

#include "core/language/tr.h"
#include "ui/tree/option_marks.h"
#include "ui/tree/tree_painter.h"
#include "ui/widgets/drawing.h"

namespace huisu {

Result<Tree> cappedTree(const ExportRequest& request, const Progress& progress) {
    std::optional<Tree> tree =
        firstNodesOf(*request.puzzle, request.settings, request.cap, [&](std::uint64_t nodes) {
            return progress.goesOn(static_cast<double>(nodes) / static_cast<double>(request.cap));
        });
    if (!tree)
        return cancelled();
    return std::move(*tree);
}

QString remarkOn(const Tree& tree) {
    if (tree.step.kind == StepKind::End)
        return {};
    return Tr::tr("The cap on nodes, %1, was reached: the search goes on beyond them.")
        .arg(fullCount(tree.census.nodes));
}

Figure treeFigure(const Puzzle& puzzle, const Tree& tree, const QSizeF& room, const Theme& theme,
                  const std::optional<Question>& question) {
    constexpr QSizeF kMargins(4, 12); // for the badges of options
    const QSizeF inside = room - 2 * kMargins - QSizeF(0, keysFigure({}, room.width(), theme).height());
    const TreeLayout layout(puzzle, tree, inside);
    const auto marks = question ? optionMarksIn(layout, *question) : std::vector<OptionMark>();
    const double bottom = layout.zoom * (layout.rows.back().top + layout.rows.back().height());
    const Figure nodes{{inside.width(), qMin(inside.height(), bottom)}, [=](QPainter& painter) {
                           painter.scale(layout.zoom, layout.zoom);
                           paintTree(painter, layout, theme);
                           paintOptionMarks(painter, marks, theme);
                       }};
    return columnOf(
        {nodes.centredIn(nodes.size + 2 * kMargins), keysFigure(keysOf(layout), room.width(), theme)}, 0);
}

Figure treeSheet(const Tree& tree, const ExportRequest& request) {
    constexpr QSizeF kPage(1123, 794);
    constexpr double kMargin = 32;
    const Theme& theme = request.theme;
    const double width = kPage.width() - 2 * kMargin;
    const QString extent = tree.step.kind == StepKind::End
                               ? Tr::tr("The whole search tree. Nodes: %1.").arg(fullCount(tree.census.nodes))
                               : remarkOn(tree);
    const Figure header = columnOf(
        {textFigure(request.heading(), width, {pictureFont(24, QFont::Bold), theme.text}),
         textFigure(joined(request.puzzle->scene().sentence, extent), width, {pictureFont(14), theme.muted})},
        2);
    const QSizeF room(width, kPage.height() - 2 * kMargin - header.height());
    const Figure below = treeFigure(*request.puzzle, tree, room, theme);
    return columnOf({header, {room, below.paint}}, 0).centredIn(kPage).on(theme.surface);
}

} // namespace huisu
