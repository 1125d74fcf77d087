#pragma once

#include "core/search/step.h"

namespace huisu {
struct CodeLine;
struct Technique;
} // namespace huisu

namespace huisu::cryptarithm {

/// In the order of describeTechniques().
inline constexpr TechniqueId kColumnCheck = 0;
inline constexpr TechniqueId kColumnBounds = 1;
inline constexpr TechniqueId kLastLetter = 2;
inline constexpr TechniqueId kSingles = 3;
inline constexpr TechniqueId kFewestDigits = 4;
inline constexpr TechniqueId kWholeSum = 5;
inline constexpr TechniqueId kSpread = 6;

[[nodiscard]] std::vector<Technique> describeTechniques();
[[nodiscard]] std::vector<CodeLine> describeSearch();

} // namespace huisu::cryptarithm
