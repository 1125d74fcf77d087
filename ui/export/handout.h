#pragma once

#include "ui/export/pages.h"

namespace huisu {

/// The puzzle stands alone on the first page, which can be handed out by itself; the steps and the answer
/// follow.
Result<std::vector<Figure>> handoutPages(ExportRequest request, const QSizeF& paper);

} // namespace huisu
