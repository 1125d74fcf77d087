#pragma once

#include "ui/board/theme.h"

namespace huisu {

/// Gives the whole application a theme's palette and style.
void applyTheme(const Theme& theme);

} // namespace huisu
