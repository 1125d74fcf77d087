#include "core/platform/display.h"

namespace huisu {

bool hasDisplay() {
    return true;
}

QStringList chineseTypefaces() {
    return {"Microsoft YaHei UI"};
}

/// There always is one, and off screen Qt would not find the system's typefaces.
void doWithoutDisplay() {}

} // namespace huisu
