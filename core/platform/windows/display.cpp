#include "core/platform/display.h"

namespace huisu {

bool hasDisplay() {
    return true;
}

/// The later ones are for Wine.
QStringList sansSerifTypefaces() {
    return {"Segoe UI", "Microsoft YaHei UI", "DejaVu Sans", "WenQuanYi Micro Hei", "Tahoma"};
}

/// There always is one, and off screen Qt would not find the system's typefaces.
void doWithoutDisplay() {}

} // namespace huisu
