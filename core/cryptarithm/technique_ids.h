#pragma once

#include "core/search/step.h"

namespace huisu::cryptarithm {

inline constexpr TechniqueId kColumnCheck = 0;
inline constexpr TechniqueId kColumnBounds = 1;
inline constexpr TechniqueId kLastLetter = 2;
inline constexpr TechniqueId kSingles = 3;
inline constexpr TechniqueId kFewestDigits = 4;
inline constexpr TechniqueId kWholeSum = 5;
inline constexpr TechniqueId kSpread = 6;

} // namespace huisu::cryptarithm
