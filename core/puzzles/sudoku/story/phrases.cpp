#include "core/puzzles/sudoku/story/phrases.h"

#include "core/language/tr.h"

namespace huisu::sudoku {

namespace {

/// From 0 to 3, in reading order.
int indexOfCorner(int corner) {
    return rowOf(corner) / 8 * 2 + columnOf(corner) / 8;
}

} // namespace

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

QString unitName(Unit unit) {
    if (unit >= 2 * kSide)
        return boxName(unit - 2 * kSide);
    return (unit < kSide ? Tr::tr("row %1") : Tr::tr("column %1")).arg(unit % kSide + 1);
}

QString blockName(int corner) {
    const std::array names{Tr::tr("the top left 2×2 corner"), Tr::tr("the top right 2×2 corner"),
                           Tr::tr("the bottom left 2×2 corner"), Tr::tr("the bottom right 2×2 corner")};
    return names[indexOfCorner(corner)];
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

QString labelOf(Move move) {
    const int digit = move.digit;
    if (move.concernsBlock()) {
        const QChar arrow = QStringView(u"↖↗↙↘")[indexOfCorner(move.cell)];
        return QString(move.kind == Move::Kind::BlockHolds ? "%1∈%2" : "%1∉%2").arg(digit).arg(arrow);
    }
    return QString(move.kind == Move::Kind::Place ? "r%1c%2=%3" : "r%1c%2≠%3")
        .arg(rowOf(move.cell) + 1)
        .arg(columnOf(move.cell) + 1)
        .arg(digit);
}

ChoiceWords wordsOf(Move move) {
    const QString digit = QString::number(move.digit);
    const bool affirms = move.kind == Move::Kind::Place || move.kind == Move::Kind::BlockHolds;
    const QString label = affirms ? digit : Tr::tr("no %1").arg(digit);
    const std::array blocks{Tr::tr("Top left 2×2"), Tr::tr("Top right 2×2"), Tr::tr("Bottom left 2×2"),
                            Tr::tr("Bottom right 2×2")};
    const QString subject =
        move.concernsBlock()
            ? blocks[indexOfCorner(move.cell)]
            : Tr::tr("Row %1, column %2").arg(rowOf(move.cell) + 1).arg(columnOf(move.cell) + 1);
    const QString place = move.concernsBlock() ? blockName(move.cell) : cellName(move.cell);
    return {subject, label, label, Tr::tr("%1 in %2").arg(label, place), Tr::tr("Next cell (varies)")};
}

} // namespace huisu::sudoku
