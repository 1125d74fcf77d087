#pragma once

#include "core/search/step.h"

namespace huisu {

/// A place in a search. It is a path and not a step number, since numbers shift when a search improves.
struct Position {
    Path path;
    StepKind kind = StepKind::Start;

    bool operator==(const Position&) const = default;
};

} // namespace huisu
