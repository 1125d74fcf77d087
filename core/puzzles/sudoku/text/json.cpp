#include "core/puzzles/sudoku/text/json.h"

#include "core/language/tr.h"

#include <QJsonArray>

namespace huisu::sudoku {

namespace {

/// Nine lists of nine numbers.
QJsonArray jsonRows(const Grid& grid) {
    QJsonArray rows;
    for (int row = 0; row < kSide; ++row) {
        QJsonArray digits;
        for (int column = 0; column < kSide; ++column)
            digits.append(grid[cellAt(row, column)]);
        rows.append(digits);
    }
    return rows;
}

} // namespace

QJsonObject givensToJson(const Grid& givens) {
    return {{"givens", jsonRows(givens)}};
}

Result<Grid> givensFromJson(const QJsonObject& json) {
    const QJsonArray rows = json["givens"].toArray();
    Grid grid{};
    for (int cell = 0; cell < kCells; ++cell) {
        const QJsonArray row = rows.at(rowOf(cell)).toArray();
        const int digit = row.at(columnOf(cell)).toInt(-1);
        if (rows.size() != kSide || row.size() != kSide || digit < 0 || digit > kSide)
            return failure(Tr::tr("\"givens\" must be nine lists of nine numbers from 0 to 9"));
        grid[cell] = static_cast<std::uint8_t>(digit);
    }
    return grid;
}

QJsonObject answerToJson(const Grid& answer) {
    return {{"score", score(answer)}, {"grid", jsonRows(answer)}};
}

} // namespace huisu::sudoku
