#pragma once

#include "ui/export/request.h"

namespace huisu {

/// The first nodes of a search tree, in the order in which they were entered.
struct TreeOutline {
    enum class Fate {
        Unfinished, ///< still being searched when the cap was reached
        Exhausted,
        Cut,
        Fruitful, ///< has a solution below it
        Solved
    };
    struct Node {
        QString label;
        int parent = -1;
        int depth = 0;
        Fate fate = Fate::Unfinished;
        TechniqueId cutBy = kByTheRules;
        int score = 0;
    };

    std::vector<Node> nodes;
    bool capped = false;

    /// Says that the cap was reached, or is empty.
    [[nodiscard]] QString remark() const;
};

Result<TreeOutline> outlineTree(const ExportRequest& request, const Progress& progress);

/// Graphviz's language, in UTF-8. Only the title changes with the user's language.
QByteArray toDot(const TreeOutline& tree, const ExportRequest& request);

QColor colourOf(TreeOutline::Fate fate, const Theme& theme);

} // namespace huisu
