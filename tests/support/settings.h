#pragma once

#include <QSettings>

namespace huisu::test {

/// Keeps a test away from the user's own settings, which on Windows are in the registry.
inline void keepSettingsIn(const QString& folder) {
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
}

} // namespace huisu::test
