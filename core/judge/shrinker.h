#pragma once

#include "core/judge/program.h"

namespace huisu::judge {

struct Shrunk {
    Trial failure;
    int steps = 0;
    bool minimal = false; ///< no further step keeps it failing; false where shrinking was cut short
};

/// Simplifies a failing puzzle step by step, for as long as the program goes on failing.
Shrunk shrink(Trial failure, const Contestant& contestant, const Stop& stop);

} // namespace huisu::judge
