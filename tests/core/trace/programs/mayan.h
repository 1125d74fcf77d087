#pragma once

#include "slip.h"

#include <cstdio>
#include <cstdlib>
#include <utility>

// The rules, for any board that can be read as board[x][y].

constexpr int kColumns = 5;
constexpr int kRows = 7;

struct Drag {
    int x;
    int y;
    int way;
};

template <class Board>
int readBoard(Board& board) {
    int moves = 0;
    if (std::scanf("%d", &moves) != 1)
        std::exit(1);
    for (int x = 0; x < kColumns; ++x) {
        int colour = 0;
        for (int y = 0; std::scanf("%d", &colour) == 1 && colour != 0; ++y)
            board[x][y] = colour;
    }
    return moves;
}

template <class Board>
void fall(Board& board) {
    for (int x = 0; x < kColumns; ++x) {
        for (int y = 0, top = 0; y < kRows; ++y) {
            if (board[x][y] != 0)
                std::swap(board[x][y], board[x][top++]);
        }
    }
}

template <class Board>
void markRun(const Board& board, bool (&marks)[kColumns][kRows], int x, int y, int across) {
    const int up = 1 - across;
    int length = 0;
    while (x + length * across < kColumns && y + length * up < kRows &&
           board[x + length * across][y + length * up] == board[x][y])
        ++length;
    if (board[x][y] == 0 || length < (slips(Slip::ClearsPairs) && across == 1 && x == 3 ? 2 : 3))
        return;
    for (int step = 0; step < length; ++step)
        marks[x + step * across][y + step * up] = true;
}

template <class Board>
bool eliminate(Board& board) {
    bool marks[kColumns][kRows] = {};
    for (int cell = 0; cell < 2 * kColumns * kRows; ++cell)
        markRun(board, marks, cell / 2 / kRows, cell / 2 % kRows, cell % 2);
    bool any = false;
    for (int cell = 0; cell < kColumns * kRows; ++cell) {
        if (marks[cell / kRows][cell % kRows]) {
            board[cell / kRows][cell % kRows] = 0;
            any = true;
        }
    }
    return any;
}

template <class Board>
void play(Board& board, Drag drag) {
    std::swap(board[drag.x][drag.y], board[drag.x + drag.way][drag.y]);
    fall(board);
    while (eliminate(board) && !slips(Slip::NoFall)) {
        fall(board);
        if (slips(Slip::NoCascade))
            break;
    }
}

template <class Board>
int countOf(const Board& board, int colour) {
    int count = 0;
    for (int cell = 0; cell < kColumns * kRows; ++cell)
        count += board[cell / kRows][cell % kRows] == colour ? 1 : 0;
    return count;
}

template <class Board>
bool isEmpty(const Board& board) {
    return countOf(board, 0) == kColumns * kRows;
}

template <class Board>
bool isHopeless(const Board& board) {
    const int fewest = slips(Slip::PrunesWrongly) ? 4 : 3;
    for (int colour = 1; colour <= 10 && !slips(Slip::NeverPrunes); ++colour) {
        const int count = countOf(board, colour);
        if (count > 0 && count < fewest)
            return true;
    }
    return false;
}

constexpr int kDrags = 2 * kColumns * kRows;

inline Drag dragNumbered(int number) {
    return {number / 2 / kRows, number / 2 % kRows, number % 2 == 0 ? 1 : -1};
}

template <class Board>
bool isWorthTrying(const Board& board, Drag drag) {
    const int target = drag.x + drag.way;
    if (board[drag.x][drag.y] == 0 || target < 0 || target >= kColumns)
        return false;
    if (slips(Slip::SkipsEqualSwaps) && board[drag.x][drag.y] == board[target][drag.y])
        return false;
    return drag.way == 1 || board[target][drag.y] == 0 || slips(Slip::NeverPrunes);
}

inline void print(const Drag* drags, int count) {
    const int origin = slips(Slip::PrintsWrongly) ? 1 : 0;
    for (int index = 0; index < count; ++index)
        std::printf("%d %d %d\n", drags[index].x + origin, drags[index].y + origin, drags[index].way);
}
