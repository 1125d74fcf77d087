#pragma once

#include "ui/export/figure.h"
#include "ui/export/request.h"
#include "ui/tree/tree_painter.h"

namespace huisu {

/// The first nodes of a search tree, in the order in which they were entered.
struct TreeOutline {
    struct Node {
        QString label;
        int parent = -1;
        int depth = 0;
        Fate fate = Fate::OnPath; ///< stays so where the cap came before the node was finished
        Verdict verdict;          ///< of the node itself, whatever lies below it
    };

    std::vector<Node> nodes;
    bool capped = false;

    /// Says that the cap was reached, or is empty.
    [[nodiscard]] QString remark() const;
};

Result<TreeOutline> outlineTree(const ExportRequest& request, const Progress& progress);

/// Graphviz's language, in UTF-8. Only the title changes with the user's language.
QByteArray toDot(const TreeOutline& tree, const ExportRequest& request);

/// The tree from left to right with a row for each leaf, so that the search reads downwards like a list and
/// every label is legible however many there are.
Figure treeSheet(const TreeOutline& tree, const ExportRequest& request);

} // namespace huisu
