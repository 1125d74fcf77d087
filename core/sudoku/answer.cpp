#include "core/sudoku/answer.h"

#include "core/sudoku/words.h"

#include <QJsonArray>

namespace huisu::sudoku {

Grid gridOf(const Solution& solution) {
    Grid grid{};
    std::ranges::copy(solution.values, grid.begin());
    return grid;
}

QString contestText(const Grid& grid) {
    QString text;
    for (int cell = 0; cell < kCells; ++cell)
        text += QString::number(grid[cell]) + (columnOf(cell) == kSide - 1 ? u'\n' : u' ');
    return text;
}

QString drawnText(const Grid& grid) {
    const QString border = "+-------+-------+-------+\n";
    QString text = border;
    for (int row = 0; row < kSide; ++row) {
        for (int column = 0; column < kSide; ++column) {
            const int digit = grid[cellAt(row, column)];
            text += (column % 3 == 0 ? "| " : "") + (digit == 0 ? "." : QString::number(digit)) + u' ';
        }
        text += "|\n" + (row % 3 == 2 ? border : QString());
    }
    return text;
}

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

GridPicture answerPicture(const Grid& givens, const Grid& answer) {
    GridPicture picture = GridPicture::of(positionOf(givens, answer));
    picture.scoreboard.use = Scoreboard::Use::Answer;
    picture.triumphant = filledCount(answer) == kCells;
    return picture;
}

std::vector<Scene> ringByRing(const Grid& givens, const Grid& answer) {
    std::vector<Scene> scenes;
    Grid shown = givens;
    int total = 0;
    for (int ringWeight = 10; ringWeight >= 6; --ringWeight) {
        const Position before = positionOf(givens, shown);
        const CellSet ring = cellsWhere([&](int cell) { return weight(cell) == ringWeight; });
        int sum = 0;
        for (int cell = 0; cell < kCells; ++cell) {
            if (ring[cell]) {
                shown[cell] = answer[cell];
                sum += answer[cell];
            }
        }
        total += sum * ringWeight;
        GridPicture picture = answerPicture(givens, shown);
        picture.before = before;
        picture.chosen = picture.triumphant ? CellSet() : ring;
        const QString sentence = ring.count() == 1
                                     ? Words::tr("The centre: %1 × 10 = %2.").arg(sum).arg(total)
                                     : Words::tr("Ring %2: %1 × %2 = %3, making %4.")
                                           .arg(sum)
                                           .arg(ringWeight)
                                           .arg(sum * ringWeight)
                                           .arg(total);
        scenes.push_back({sentence, {picture.phase("fill", 2)}});
    }
    return scenes;
}

} // namespace huisu::sudoku
