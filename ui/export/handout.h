#pragma once

#include "ui/export/figure.h"
#include "ui/export/request.h"

#include <QPagedPaintDevice>

namespace huisu {

/// The puzzle stands alone on the first page, which can be handed out by itself; the steps and the answer
/// follow. `paper` is in points. Paper is white, so the request's theme is not used.
std::vector<Figure> handoutPages(ExportRequest request, const QSizeF& paper);

/// Letter or A4, as the system's locale has it.
QPageSize usualPaper();

/// Paints the pages that the device asks for.
Result<void> paintHandout(const ExportRequest& request, QPagedPaintDevice& device, const Progress& progress);

} // namespace huisu
