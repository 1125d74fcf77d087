#pragma once

#include "core/explore/question.h"
#include "core/explore/tree.h"
#include "ui/export/figure.h"
#include "ui/export/request.h"

namespace huisu {

/// The request's search, as far as its cap on nodes.
Result<Tree> cappedTree(const ExportRequest& request, const Progress& progress);
/// Says that the cap was reached, or is empty.
QString remarkOn(const Tree& tree);

/// Graphviz's language, in UTF-8, with every node. Only the title changes with the user's language.
QByteArray toDot(const Tree& tree, const ExportRequest& request);
/// The tree as the window draws it, with a question's options and above its key. It is as wide as `room`, and
/// no taller.
Figure treeFigure(const Puzzle& puzzle, const Tree& tree, const QSizeF& room, const Theme& theme,
                  const std::optional<Question>& question = {});
/// The same under a title, on a page in the shape of A4 on its side.
Figure treeSheet(const Tree& tree, const ExportRequest& request);

} // namespace huisu
