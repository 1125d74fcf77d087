#pragma once

#include "ui/export/formats.h"

namespace huisu {

/// Shows the first lines of what a writer writes.
FormatPreviewer textPreviewer(const FormatWriter& write);

Result<Preview> previewSteps(ExportRequest request, const Progress& progress);
Result<Preview> previewSheet(ExportRequest request, const Progress& progress);
Result<Preview> previewHandout(ExportRequest request, const Progress& progress);
Result<Preview> previewTree(const ExportRequest& request, const Progress& progress);
Result<Preview> previewSolutionMovie(const ExportRequest& request, const Progress& progress);
Result<Preview> previewSearchMovie(ExportRequest request, const Progress& progress);

} // namespace huisu
