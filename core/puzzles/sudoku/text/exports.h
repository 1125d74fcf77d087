#pragma once

#include <QString>

namespace huisu::sudoku {

/// The grids in a line of another program's own format, each as a word of its cells; otherwise empty.
/// It knows HoDoKu's library, OpenSudoku's exports and the game IDs of Simon Tatham's Solo.
QString exportedGridsIn(QStringView line);

/// The words of a link that may be grids.
QString linkedGridsIn(QStringView line);

} // namespace huisu::sudoku
