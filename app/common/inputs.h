#pragma once

#include "core/contract/puzzle.h"

namespace huisu {

/// Prints what the reader noticed about an entry of the file `source`, and what is unusual in its puzzle.
void printWarnings(const Entry& entry, const QString& source);

/// Fails where writing `output` would replace `input`. The input "-" is standard input.
Result<void> protectInput(const QString& input, const QString& output);

} // namespace huisu
