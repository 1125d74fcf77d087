#pragma once

#include "core/io/error.h"

namespace huisu {

enum ExitCode { Success = 0, BadInput = 2, StoppedByLimit = 3 };

/// Both write UTF-8, whatever the locale, and add nothing.
void printOut(const QString& text);
void printError(const QString& text);

/// Fails if any printOut() so far has.
Result<void> checkStandardOutput();

/// Prints "SOURCE:LINE:COLUMN: message", by default under the program's name, and returns BadInput.
ExitCode complain(const Diagnostic& diagnostic, const QString& source = {});

/// From this call on, a lack of memory that nothing handles ends the program with a message, on any thread.
void reportLackOfMemory();

} // namespace huisu
