#include "ui/export/tree_export.h"

#include "core/language/tr.h"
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

Figure treeSheet(const Tree& tree, const ExportRequest& request) {
    constexpr QSizeF kPage(1123, 794);
    constexpr double kMargin = 32;
    constexpr double kGap = 10;
    const Theme& theme = request.theme;
    const double width = kPage.width() - 2 * kMargin;
    const QString extent = tree.step.kind == StepKind::End
                               ? Tr::tr("The whole search tree. Nodes: %1.").arg(fullCount(tree.census.nodes))
                               : remarkOn(tree);
    const Figure header = columnOf(
        {textFigure(request.heading(), width, {pictureFont(24, QFont::Bold), theme.text}),
         textFigure(joined(request.puzzle->scene().sentence, extent), width, {pictureFont(14), theme.muted})},
        2);

    const QSizeF keyRoom(width, KeyStrip::kHeight);
    const QSizeF room(width, kPage.height() - 2 * kMargin - header.height() - keyRoom.height() - 2 * kGap);
    const TreeLayout layout(*request.puzzle, tree, room);
    const Figure nodes{room, [layout, theme](QPainter& painter) {
                           painter.scale(layout.zoom, layout.zoom);
                           paintTree(painter, layout, theme);
                       }};
    const Figure keys{keyRoom, [all = keysOf(layout), keyRoom, theme](QPainter& painter) {
                          paintKeys(painter, {{}, keyRoom}, all, theme);
                      }};
    return columnOf({header, nodes, keys}, kGap).centredIn(kPage).on(theme.surface);
}

} // namespace huisu
