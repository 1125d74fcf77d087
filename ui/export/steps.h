#pragma once

#include "core/explore/cursor.h"
#include "ui/export/request.h"

class QIODevice;

namespace huisu {

/// Shows `visit` the search at each step from the request's first, up to its cap. True where the cap came
/// before the end.
Result<bool> walkSteps(const ExportRequest& request, const Progress& progress,
                       const std::function<void(const Cursor&)>& visit);

/// One JSON object a line, the same in every language.
Result<Exported> writeSteps(const ExportRequest& request, QIODevice& device, const Progress& progress);

/// What the window's card says of a step, a line for each part.
QString storyOf(const Scene& scene);

/// The name that programs know a cut by.
QString cutName(const Kind& kind, TechniqueId technique);

} // namespace huisu
