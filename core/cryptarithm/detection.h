#pragma once

#include "core/io/text.h"

namespace huisu::cryptarithm {

/// Whether the text holds a sum, or a number and three words of letters, even faulty ones.
[[nodiscard]] bool holdsSums(const Text& text);

} // namespace huisu::cryptarithm
