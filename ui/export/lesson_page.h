#pragma once

#include "ui/export/request.h"

namespace huisu {

/// One HTML file that steps through the request's lesson and asks nothing of the network.
Result<QByteArray> lessonPage(ExportRequest request, const Progress& progress);

} // namespace huisu
