// It never writes a grid, but only the digits that each row, column and box has used.

#include "sudoku.h"

int rows[9];
int columns[9];
int boxes[9];
int blanks[81];
int blankCount;

bool isFree(int cell, int digit) {
    return ((rows[cell / 9] | columns[cell % 9] | (slips(Slip::ForgetsBoxes) ? 0 : boxes[boxOf(cell)])) >>
                digit &
            1) == 0;
}

bool isStuck(int cell) {
    return (rows[cell / 9] | columns[cell % 9] | boxes[boxOf(cell)]) == 0x3fe;
}

void toggle(int cell, int digit) {
    rows[cell / 9] ^= 1 << digit;
    columns[cell % 9] ^= 1 << digit;
    boxes[boxOf(cell)] ^= 1 << digit;
}

int search(int filled, int score) {
    if (filled == blankCount)
        return score;
    const int cell = blanks[filled];
    int best = -1;
    for (int digit = 1; digit <= 9; ++digit) {
        if (!isFree(cell, digit))
            continue;
        toggle(cell, digit);
        best = std::max(best, search(filled + 1, score + digit * weightOf(cell)));
        toggle(cell, digit);
    }
    return best;
}

int main() {
    int score = 0;
    bool clashes = false;
    for (int cell = 0; cell < 81; ++cell) {
        const int digit = readDigit();
        if (digit == 0) {
            blanks[blankCount++] = cell;
            continue;
        }
        clashes = clashes || !isFree(cell, digit);
        toggle(cell, digit);
        score += digit * weightOf(cell);
    }
    if (slips(Slip::SkipsStuckCells))
        blankCount = static_cast<int>(std::remove_if(blanks, blanks + blankCount, isStuck) - blanks);
    if (slips(Slip::CrashesAtOnce) && clashes)
        std::abort();
    std::printf("%d\n", clashes ? -1 : search(0, score));
}
