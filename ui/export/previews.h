#pragma once

#include "ui/export/formats.h"
#include "ui/export/pages.h"

namespace huisu {

/// Shows the first lines of what a writer writes.
FormatPreviewer textPreviewer(const FormatWriter& write);
/// Shows the first two pages.
FormatPreviewer pagesPreviewer(const PageMaker& makePages);

Result<Preview> previewSteps(ExportRequest request, const Progress& progress);
Result<Preview> previewSheet(ExportRequest request, const Progress& progress);
Result<Preview> previewLessonPage(ExportRequest request, const Progress& progress);
Result<Preview> previewTree(const ExportRequest& request, const Progress& progress);
Result<Preview> previewSolutionMovie(const ExportRequest& request, const Progress& progress);
Result<Preview> previewSearchMovie(ExportRequest request, const Progress& progress);

} // namespace huisu
