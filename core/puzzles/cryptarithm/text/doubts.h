#pragma once

#include "core/contract/reading.h"
#include "core/io/text.h"
#include "core/puzzles/cryptarithm/rules/sum.h"

namespace huisu::cryptarithm {

/// Warns of equations that are read by the rules, but perhaps not as their writer meant them.
void addDoubts(std::vector<Entry>& entries, const Text& text);

/// A doubt that offers another reading, if that is a whole sum.
[[nodiscard]] Doubt offerOf(const Diagnostic& warning, const QString& name, const Result<Sum>& other);

} // namespace huisu::cryptarithm
