#include "core/puzzles/sudoku/story/phrases.h"
#include "core/language/tr.h"

namespace huisu::sudoku {

QString cellName(int cell) {
    return Tr::tr("row %1, column %2").arg(rowOf(cell) + 1).arg(columnOf(cell) + 1);
}

QString boxName(int box) {
    const std::array names{
        Tr::tr("the top left box"),    Tr::tr("the top middle box"),    Tr::tr("the top right box"),
        Tr::tr("the middle left box"), Tr::tr("the centre box"),        Tr::tr("the middle right box"),
        Tr::tr("the bottom left box"), Tr::tr("the bottom middle box"), Tr::tr("the bottom right box")};
    return names[box];
}

QString unitName(int unit) {
    if (unit >= 2 * kSide)
        return boxName(unit - 2 * kSide);
    return (unit < kSide ? Tr::tr("row %1") : Tr::tr("column %1")).arg(unit % kSide + 1);
}

QStringList digitNames(Digits digits) {
    QStringList names;
    for (int digit = 1; digit <= kSide; ++digit) {
        if ((digits & only(digit)) != 0)
            names << QString::number(digit);
    }
    return names;
}

QString describeClash(const Grid& grid, Clash clash) {
    const int digit = grid[clash.first];
    if (rowOf(clash.first) == rowOf(clash.second))
        return Tr::tr("Row %1 has the digit %2 twice.").arg(rowOf(clash.first) + 1).arg(digit);
    if (columnOf(clash.first) == columnOf(clash.second))
        return Tr::tr("Column %1 has the digit %2 twice.").arg(columnOf(clash.first) + 1).arg(digit);
    return Tr::tr("The digit %1 is twice in %2.").arg(digit).arg(boxName(boxOf(clash.first)));
}

} // namespace huisu::sudoku
