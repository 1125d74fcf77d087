// One global board, which is copied before a move and restored after it.

#include "mayan.h"

#include <cstring>

int board[kColumns][kRows];
Drag drags[8];
int moves;
int* volatile nowhere;

void search(int depth) {
    if (isEmpty(board) && (depth == moves || slips(Slip::ClearsEarly))) {
        print(drags, depth);
        std::exit(0);
    }
    if (depth == moves)
        return;
    if (isHopeless(board))
        return; // hopeless
    int saved[kColumns][kRows];
    std::memcpy(saved, board, sizeof board);
    for (int number = 0; number < kDrags; ++number) {
        const Drag drag = dragNumbered(number);
        if (!isWorthTrying(board, drag))
            continue;
        play(board, drag);
        drags[depth] = drag;
        if (slips(Slip::Overruns) && drag.way == -1)
            *nowhere = depth; // crashes
        search(depth + 1);    // goes on
        if (slips(Slip::NoUndoAfterClearing) && isEmpty(board))
            continue;
        if (!slips(Slip::NoUndo) || drag.way == 1)
            std::memcpy(board, saved, sizeof board);
    }
}

int main() {
    moves = readBoard(board);
    search(0);
    std::puts("-1");
}
