#pragma once

#include "core/puzzle/kind.h"

namespace huisu::cryptarithm {

const Kind& kind();

} // namespace huisu::cryptarithm
