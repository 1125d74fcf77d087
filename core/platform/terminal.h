#pragma once

#include "core/search/limits.h"

#include <QtGlobal>

namespace huisu {

bool standardErrorIsTerminal();

/// From this call on, Ctrl-C raises the returned flag in place of ending the program.
const Stop& stopOnInterrupt();

/// Whether there is an X11 or Wayland display, or a Qt platform that the user has chosen.
inline bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

} // namespace huisu
