#pragma once

#include "app/common/arguments.h"

namespace huisu {

/// --export and the options that go with it.
void addExportOptions(Arguments& arguments);

/// Writes the export that parsed arguments ask for, and returns the exit status. It needs a QGuiApplication,
/// and arguments that also have the search options and the puzzle options.
int runExport(const Arguments& arguments);

} // namespace huisu
