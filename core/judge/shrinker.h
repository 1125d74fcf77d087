#pragma once

#include "core/judge/program.h"

namespace huisu::judge {

struct Shrunk {
    Attempt failure;
    int steps = 0;
    bool minimal = false; ///< no further step keeps it failing; false where shrinking was cut short
};

/// Simplifies a failing puzzle step by step, for as long as the program goes on failing in a way that
/// `counts`, and for at most `seconds`.
Shrunk shrink(Attempt failure, const Contestant& contestant,
              const std::function<bool(const Attempt&)>& counts, double seconds, const Stop& stop);

} // namespace huisu::judge
