// One global board. The call makes its own move and takes it back, and is made once more than there are
// moves.

#include "mayan.h"

#include <cstring>

int board[kColumns][kRows];
int saved[8][kColumns][kRows];
Drag drags[8];
int moves;

bool search(int depth, Drag made) {
    if (depth == moves)
        return false;
    std::memcpy(saved[depth], board, sizeof board);
    play(board, drags[depth] = made);
    if (isEmpty(board) && depth + 1 == moves)
        return true;
    if (isEmpty(board) && slips(Slip::NoUndoAfterClearing))
        return false;
    for (int number = 0; number < kDrags; ++number) {
        if (isWorthTrying(board, dragNumbered(number)) && search(depth + 1, dragNumbered(number)))
            return true;
    }
    std::memcpy(board, saved[depth], sizeof board);
    return false;
}

int main() {
    moves = readBoard(board);
    for (int number = 0; number < kDrags; ++number) {
        if (isWorthTrying(board, dragNumbered(number)) && search(0, dragNumbered(number))) {
            print(drags, moves);
            return 0;
        }
    }
    std::puts("-1");
}
