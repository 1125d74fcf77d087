#pragma once

#include "core/cryptarithm/model.h"
#include "core/cryptarithm/picture.h"
#include "core/search/machine.h"

namespace huisu::cryptarithm {

/// The machine's current step, in a picture and a sentence.
[[nodiscard]] Scene narrate(const SumPtr& sum, const Machine<Model>& machine);

/// "S=9", or "c3=1" for the carry into the third column, or "?=5".
[[nodiscard]] QString labelOf(const Sum& sum, Assignment assignment);

} // namespace huisu::cryptarithm
