#pragma once

#include "core/search/step.h"

namespace huisu::mayan {

/// In the order of Kind::techniques().
enum : TechniqueId {
    LeftIntoGap,
    FewLeft,
    ColumnBound,
    SharedMoves,
    FailedPositions,
    LastMoves,
    OneEqualSwap,
    OneOrder,
};

} // namespace huisu::mayan
