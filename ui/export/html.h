#pragma once

// The two web pages, and what they have in common. Each is one file that asks nothing of the network.

#include "ui/export/figure.h"
#include "ui/export/request.h"

#include <QHash>

namespace huisu {

/// Steps through the solution.
Result<QByteArray> solutionPage(const ExportRequest& request, const Progress& progress);
/// Steps through the request's lesson, and asks its questions.
Result<QByteArray> lessonPage(ExportRequest request, const Progress& progress);

/// Beyond this many characters a picture is so crowded that pixels take much less room.
inline constexpr qsizetype kLargestSvg = 75'000;

/// Each picture is a document of its own, since the ids inside two SVGs would clash on one page.
QString svgAddress(const Figure& picture);
QString pngAddress(const Figure& picture, double pixels);

/// A form from the resources with its @@blanks@@ filled in: the language, the title, the colours, `texts`,
/// which stay text, the `slides`, which are HTML, and the script that turns them.
Result<QByteArray> filledPage(const QString& form, const ExportRequest& request,
                              QHash<QString, QString> texts, const QString& slides);

} // namespace huisu
