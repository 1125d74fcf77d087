// The board is a vector of vectors, inside a class.

#include "mayan.h"

#include <vector>

using Board = std::vector<std::vector<int>>;

struct Solver {
    int moves = 0;
    std::vector<Drag> drags;

    bool search(const Board& board) {
        if (static_cast<int>(drags.size()) == moves)
            return isEmpty(board);
        if (isHopeless(board))
            return false; // hopeless
        for (int number = 0; number < kDrags; ++number) {
            if (!isWorthTrying(board, dragNumbered(number)))
                continue;
            Board next = board;
            drags.push_back(dragNumbered(number));
            play(next, drags.back());
            if (search(next))
                return true;
            drags.pop_back();
        }
        return false;
    }
};

int main() {
    Board board(kColumns, std::vector<int>(kRows));
    Solver solver;
    solver.moves = readBoard(board);
    if (solver.search(board))
        print(solver.drags.data(), solver.moves);
    else
        std::puts("-1");
}
