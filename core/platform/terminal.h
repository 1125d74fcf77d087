#pragma once

#include "core/search/limits.h"

namespace huisu {

bool standardErrorIsTerminal();

/// From this call on, Ctrl-C raises the returned flag in place of ending the program.
const Stop& stopOnInterrupt();

} // namespace huisu
