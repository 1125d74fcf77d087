// A global grid, counted from 1, which is filled in reading order.

#include "sudoku.h"

int grid[11][11];
int best = -1;

int& at(int cell) {
    return grid[cell / 9 + 1][cell % 9 + 1];
}

bool fits(int cell, int digit) {
    for (int other = 0; other < 81; ++other) {
        const bool sharesBox = boxOf(other) == boxOf(cell) && !slips(Slip::ForgetsBoxes);
        if (other != cell && at(other) == digit &&
            (other / 9 == cell / 9 || other % 9 == cell % 9 || sharesBox))
            return false;
    }
    return true;
}

void search(int cell, int score) {
    if (cell == 81) {
        best = std::max(best, score);
        return;
    }
    const int given = at(cell);
    for (int digit = 1; digit <= 9 && (best < 0 || !slips(Slip::StopsAtFirst)); ++digit) {
        if ((given != 0 && digit != given) || !fits(cell, digit))
            continue;
        at(cell) = digit;
        search(cell + 1, score + digit * weightOf(cell));
        if (!slips(Slip::NoUndo))
            at(cell) = given;
    }
}

int main() {
    for (int cell = 0; cell < 81; ++cell)
        at(cell) = readDigit();
    search(0, 0);
    std::printf("%d\n", best);
}
