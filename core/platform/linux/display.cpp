#include "core/platform/display.h"

namespace huisu {

bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

QStringList sansSerifTypefaces() {
    return {};
}

void doWithoutDisplay() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
}

} // namespace huisu
