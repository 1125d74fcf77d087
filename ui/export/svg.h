#pragma once

#include "ui/export/figure.h"

namespace huisu {

/// A whole SVG document in UTF-8. Its text stays text.
QByteArray toSvg(const Figure& figure, const QString& title);

} // namespace huisu
