// The search holds each column in one number, where no board can be found unless the source names it.

#include "mayan.h"

#include <array>

using Packed = std::array<unsigned, kColumns>;

int colourAt(const Packed& packed, int x, int y) {
    return static_cast<int>(packed[x] >> 4 * y & 15U);
}

/// Shows the rules a board, and packs what they leave of it.
template <class Use>
Packed through(Packed packed, Use use) {
    int board[kColumns][kRows];
    for (int cell = 0; cell < kColumns * kRows; ++cell)
        board[cell / kRows][cell % kRows] = colourAt(packed, cell / kRows, cell % kRows);
    use(board);
    packed = {};
    for (int cell = 0; cell < kColumns * kRows; ++cell)
        packed[cell / kRows] |= static_cast<unsigned>(std::exchange(board[cell / kRows][cell % kRows], 0))
                                << 4 * (cell % kRows);
    return packed;
}

Drag drags[8];

bool search(Packed packed, int depth, int left) {
    // NAME THE BOARD
    for (int number = 0; left > 0 && number < kDrags; ++number) {
        bool isLegal = false;
        const Packed next = through(packed, [&](auto& board) {
            isLegal = isWorthTrying(board, drags[depth] = dragNumbered(number));
            if (isLegal)
                play(board, drags[depth]);
        });
        if (isLegal && search(next, depth + 1, left - 1))
            return true;
    }
    return left == 0 && packed == Packed{};
}

int main() {
    int moves = 0;
    const Packed packed = through({}, [&](auto& board) { moves = readBoard(board); });
    if (search(packed, 0, moves))
        print(drags, moves);
    else
        std::puts("-1");
}
