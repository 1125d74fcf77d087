#pragma once

#include "ui/board/theme.h"

#include <QIcon>

namespace huisu {

/// An icon of resources/icons/actions.svg. It is sharp at any size, and follows the theme.
QIcon iconNamed(const QString& name, QColor Theme::* colour = &Theme::text);

} // namespace huisu
