// The board is an argument, passed by value.

#include "mayan.h"

#include <array>

using Board = std::array<std::array<short, kRows>, kColumns>;

Drag drags[8];
int moves;

bool search(Board board, int depth) {
    if (depth == moves)
        return isEmpty(board);
    if (isHopeless(board))
        return false; // hopeless
    for (int number = 0; number < kDrags; ++number) {
        drags[depth] = dragNumbered(number);
        if (!isWorthTrying(board, drags[depth]))
            continue;
        Board next = board;
        play(next, drags[depth]);
        if (search(next, depth + 1))
            return true;
    }
    return false;
}

int main() {
    Board board{};
    moves = readBoard(board);
    if (search(board, 0))
        print(drags, moves);
    else
        std::puts("-1");
}
