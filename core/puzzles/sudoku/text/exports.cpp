#include "core/puzzles/sudoku/text/exports.h"

#include "core/puzzles/sudoku/rules/grid.h"

#include <QRegularExpression>

namespace huisu::sudoku {

namespace {

/// Each cell is its value, its notes, and whether it is editable: the player's and no given.
QString openSudokuGrid(QStringView data) {
    const QList<QStringView> fields = data.split(u'|', Qt::SkipEmptyParts);
    const qsizetype perCell = fields.size() / kCells;
    QString grid;
    for (qsizetype first = 0; perCell > 2 && fields.size() % kCells == 0 && first < fields.size();
         first += perCell)
        grid += fields[first + perCell - 1] == u'0' ? fields[first] : u"0";
    return grid;
}

/// The letters a, b, c… are 1, 2, 3… blanks.
QString soloGrid(QStringView id) {
    QString grid;
    for (const QChar c : id)
        grid += c.isLetter() ? QString(c.unicode() - u'a' + 1, u'0') : QString(c);
    return grid.remove(u'_');
}

} // namespace

QString exportedGridsIn(QStringView line) {
    // HoDoKu's + marks a digit that was placed while solving.
    static const QRegularExpression format(
        R"((?<![\d.])((?=[\d.]*\+)(?:\+?[\d.]){76,86})(?![\d.])|(?:^|&#10;|version: \d )(\d\|[-\d,|]{400,})|\b3x3:([1-9a-z_]+)|data=["']([\d.]{81})["'])");
    if (!line.contains(u'+') && !line.contains(u'|') && !line.contains(u"3x3:"))
        return {};
    QString grids;
    for (const QRegularExpressionMatch& match : format.globalMatch(line)) {
        const QString grid = match.captured(1).remove(u'+') + openSudokuGrid(match.capturedView(2)) +
                             soloGrid(match.capturedView(3)) + match.captured(4);
        grids += grid.isEmpty() ? grid : grid + u' ';
    }
    return grids;
}

QString linkedGridsIn(QStringView line) {
    static const QRegularExpression digits(R"((?<!\d)\d{81}(?!\d))");
    QString grids;
    for (const QRegularExpressionMatch& match : digits.globalMatch(line))
        grids += match.captured() + u' ';
    return grids.isEmpty() ? line.toString().replace(u'?', u' ') : grids;
}

} // namespace huisu::sudoku
