#pragma once

#include "core/puzzles/sudoku/search/candidates.h"

namespace huisu::sudoku {

/// The three cells that a row or a column shares with a box, in all nine boxes at once.
struct Triad {
    Lanes may;    ///< candidates of any of its cells
    Lanes twice;  ///< candidates of two or more of its cells
    Lanes filled; ///< digits of its filled cells

    HUISU_INLINE static Triad of(const Lanes& a, const Lanes& b, const Lanes& c) {
        return {.may = (a | b | c) & Lanes::all(kAllDigits),
                .twice = (a & b) | ((a | b) & c),
                .filled = (a & ~Candidates::blanks(a)) | (b & ~Candidates::blanks(b)) |
                          (c & ~Candidates::blanks(c))};
    }
};

/// The digits that are left of a set without its two smallest: none unless it has three.
HUISU_INLINE Lanes beyondTwo(const Lanes& digits) {
    return digits.withoutLowestBit().withoutLowestBit();
}

} // namespace huisu::sudoku
