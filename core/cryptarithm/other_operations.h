#pragma once

#include "core/cryptarithm/rows.h"

namespace huisu::cryptarithm {

/// A product, difference or the like that is written over several rows, none of which is an equation.
struct OtherOperation {
    Diagnostic refusal;
    std::size_t end = 0; ///< The first row after it.
};

[[nodiscard]] std::optional<OtherOperation> otherOperationAt(const std::vector<Row>& rows, std::size_t first);

} // namespace huisu::cryptarithm
