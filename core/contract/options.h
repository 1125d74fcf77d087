#pragma once

#include "core/io/error.h"

#include <QMap>

namespace huisu {

/// A command-line option that a puzzle declares for itself.
struct OptionSpec {
    QString name;      ///< without the dashes
    QString valueName; ///< empty for a flag
    QString help;
};

/// The options given, by name. A flag has an empty value.
using Options = QMap<QString, QString>;

/// The value of an option that takes a whole number, or nothing where it is not given.
Result<std::optional<int>> numberOption(const Options& options, const QString& name, int lowest, int highest);

} // namespace huisu
