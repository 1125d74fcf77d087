#pragma once

#include <QtGlobal>

namespace huisu {

/// Whether there is an X11 or Wayland display, or a Qt platform that the user has chosen.
inline bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

} // namespace huisu
