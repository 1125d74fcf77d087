#pragma once

#include "core/puzzle/kind.h"

namespace huisu::mayan {

const Kind& kind();

} // namespace huisu::mayan
