#pragma once

#include <QString>

#include <cstdint>
#include <vector>

namespace huisu::sudoku {

/// A line that misses 81 cells by no more than this is meant as a grid.
inline constexpr int kGridLengthSlack = 5;

/// One line of text, as far as it can be understood without its neighbours.
struct LineScan {
    enum class Kind : std::uint8_t {
        Empty,
        Comment,
        Border, ///< only frame characters
        Title,  ///< any other text
        Scrap,  ///< a few cells: a heading's number, or what is left of a row
        Cells,  ///< a row, or something near enough to be a faulty one
        Grids,  ///< whole grids of 81 cells each
    };

    /// A blank mark that is also used to draw frames. A line with nothing else is a row only in a
    /// text whose other rows use that mark.
    enum class Doubt : std::uint8_t { None, Dashes, Spaces };

    Kind kind = Kind::Empty;
    std::vector<std::uint8_t> cells;
    Doubt doubt = Doubt::None;
    bool fromSpreadsheet = false;
    /// The column, from 1, of the first thing that is not a cell, and that thing; 0 if there is none.
    int strayColumn = 0;
    QString stray;
    int noteColumn = 0; ///< of text to the right of a drawn row; 0 if there is none

    bool hasDigits() const;

    static LineScan of(QStringView text);
};

} // namespace huisu::sudoku
