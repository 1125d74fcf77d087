#include "core/puzzles/sudoku/text/writer.h"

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

} // namespace huisu::sudoku
