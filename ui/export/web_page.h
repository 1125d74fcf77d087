#pragma once

#include "ui/export/request.h"

namespace huisu {

/// One HTML file that steps through the solution and asks nothing of the network.
Result<QByteArray> webPage(const ExportRequest& request, const Progress& progress);

} // namespace huisu
