// A global board for each depth, in bytes and with a margin. The call makes its own move.

#include "mayan.h"

#include <cstring>

unsigned char boards[8][kColumns + 2][kRows + 3];
Drag drags[8];
int moves;

bool search(int depth, Drag made) {
    std::memcpy(boards[depth], boards[depth - 1], sizeof boards[0]);
    play(boards[depth], made);
    drags[depth - 1] = made;
    if (depth == moves)
        return isEmpty(boards[depth]);
    if (isHopeless(boards[depth]))
        return false; // hopeless
    for (int number = 0; number < kDrags; ++number) {
        if (isWorthTrying(boards[depth], dragNumbered(number)) && search(depth + 1, dragNumbered(number)))
            return true;
    }
    return false;
}

int main() {
    moves = readBoard(boards[0]);
    for (int number = 0; number < kDrags; ++number) {
        if (isWorthTrying(boards[0], dragNumbered(number)) && search(1, dragNumbered(number))) {
            print(drags, moves);
            return 0;
        }
    }
    std::puts("-1");
}
