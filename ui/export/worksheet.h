#pragma once

#include "ui/export/pages.h"

namespace huisu {

/// The stops of the request's lesson, and the answers on pages of their own, which a teacher can keep back.
Result<std::vector<Figure>> worksheetPages(ExportRequest request, const QSizeF& paper);

} // namespace huisu
