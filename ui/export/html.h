#pragma once

// What the two web pages have in common.

#include "ui/export/figure.h"
#include "ui/export/request.h"

#include <QHash>

namespace huisu {

/// Beyond this many characters a picture is so crowded that pixels take much less room.
inline constexpr qsizetype kLargestSvg = 150'000;

/// Each picture is a document of its own, since the ids inside two SVGs would clash on one page.
QString svgAddress(const Figure& picture);
QString pngAddress(const Figure& picture, double pixels);

/// A form from the resources with its @@blanks@@ filled in: the language, the title, the colours, `texts`,
/// which stay text, and the `slides`, which are HTML.
Result<QByteArray> filledPage(const QString& form, const ExportRequest& request,
                              QHash<QString, QString> texts, const QString& slides);

} // namespace huisu
