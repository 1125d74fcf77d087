#include "core/platform/toolchain.h"

namespace huisu {

QString executableName(const QString& stem) {
    return stem;
}

QStringList toolFolders() {
    return {};
}

/// The stack is set as the program starts.
QStringList linkOptions(qint64 /*stackBytes*/) {
    return {};
}

QString pathForTools(const QString& path) {
    return path;
}

} // namespace huisu
