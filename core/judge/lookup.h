#pragma once

#include "core/io/error.h"

#include <QStringList>

namespace huisu::judge {

/// A command with full paths, so that it can run in another folder. Fails where its program is not found.
Result<QStringList> resolveCommand(QStringList arguments);

/// The tool in a compiler's own folder, or else its bare name.
QString toolBeside(const QString& compiler, const QString& name);

/// $CXX, or else the first C++ compiler that is installed, with its options.
QStringList usualCompiler();
/// The same for C, from $CC.
QStringList usualCCompiler();

} // namespace huisu::judge
