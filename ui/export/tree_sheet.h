#pragma once

#include "ui/export/figure.h"
#include "ui/export/tree_outline.h"

namespace huisu {

/// The tree from left to right with a row for each leaf, so that the search reads downwards like a list and
/// every label is legible however many there are.
Figure treeSheet(const TreeOutline& tree, const ExportRequest& request);

} // namespace huisu
