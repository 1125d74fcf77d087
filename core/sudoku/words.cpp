#include "core/sudoku/words.h"

namespace huisu::sudoku {

QString joined(const QString& first, const QString& second) {
    //: Two sentences in a row.
    return second.isEmpty() ? first : Words::tr("%1 %2").arg(first, second);
}

QString cellName(int cell) {
    return Words::tr("row %1, column %2").arg(rowOf(cell) + 1).arg(columnOf(cell) + 1);
}

QString boxName(int box) {
    const std::array names{Words::tr("the top left box"),    Words::tr("the top middle box"),
                           Words::tr("the top right box"),   Words::tr("the middle left box"),
                           Words::tr("the centre box"),      Words::tr("the middle right box"),
                           Words::tr("the bottom left box"), Words::tr("the bottom middle box"),
                           Words::tr("the bottom right box")};
    return names[box];
}

QString describeClash(const Grid& grid, Clash clash) {
    const int digit = grid[clash.first];
    if (rowOf(clash.first) == rowOf(clash.second))
        return Words::tr("Row %1 has the digit %2 twice.").arg(rowOf(clash.first) + 1).arg(digit);
    if (columnOf(clash.first) == columnOf(clash.second))
        return Words::tr("Column %1 has the digit %2 twice.").arg(columnOf(clash.first) + 1).arg(digit);
    return Words::tr("The digit %1 is twice in %2.").arg(digit).arg(boxName(boxOf(clash.first)));
}

} // namespace huisu::sudoku
