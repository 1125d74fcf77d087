#pragma once

#include "ui/widgets/theme.h"

#include <QIcon>

namespace huisu {

/// Gives the whole application a theme's palette and style.
void applyTheme(const Theme& theme);

/// An icon of resources/icons/actions.svg. It is sharp at any size, and follows the theme.
QIcon iconNamed(const QString& name, QColor Theme::* colour = &Theme::text);

} // namespace huisu
