#pragma once

#include "core/puzzle/kind.h"

namespace huisu {

/// The list of puzzles, in the order in which they are offered.
const std::vector<const Kind*>& allKinds();

Result<const Kind*> findKind(const QString& id);

} // namespace huisu
