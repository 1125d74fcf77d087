#pragma once

#include "core/contract/following.h"

namespace huisu::sudoku {

/// The ways in which programs hold a grid with these givens: as digits, as the digits that each row and
/// column has used, or as dancing links.
std::vector<judge::Encoding> encodingsOf(const judge::Values& givens);

} // namespace huisu::sudoku
