#pragma once

#include "core/search/step.h"

namespace huisu {
struct CodeLine;
struct Technique;
} // namespace huisu

namespace huisu::sudoku {

/// In the order of describeTechniques().
inline constexpr TechniqueId kSparseRowsFirst = 0;
inline constexpr TechniqueId kFewestCandidates = 1;
inline constexpr TechniqueId kNakedSingles = 2;
inline constexpr TechniqueId kHiddenSingles = 3;
inline constexpr TechniqueId kLockedCandidates = 4;
inline constexpr TechniqueId kTriadCounts = 5;
inline constexpr TechniqueId kHomelessDigit = 6;
inline constexpr TechniqueId kTriadMisfit = 7;
inline constexpr TechniqueId kScoreBound = 8;
inline constexpr TechniqueId kStrikeSmallDigits = 9;
inline constexpr TechniqueId kScoringCellsFirst = 10;
inline constexpr TechniqueId kTroubleFirst = 11;

std::vector<Technique> describeTechniques();
std::vector<CodeLine> describeSearch();

} // namespace huisu::sudoku
