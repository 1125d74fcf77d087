#pragma once

#include "core/puzzles/mayan/rules/board.h"

#include <vector>

namespace huisu::mayan {

/// The values are the contest's g.
enum class Direction { Right = 1, Left = -1, Up = 2 };

struct Move {
    int x = 0;
    int y = 0;
    Direction direction = Direction::Right;

    static Move of(Size size, int cell, Direction direction) {
        return {size.columnOf(cell), size.rowOf(cell), direction};
    }

    [[nodiscard]] int targetX() const {
        return direction == Direction::Up ? x : x + static_cast<int>(direction);
    }
    [[nodiscard]] int targetY() const { return direction == Direction::Up ? y + 1 : y; }
    // The two cells that it exchanges.
    [[nodiscard]] int from(Size size) const { return size.cell(x, y); }
    [[nodiscard]] int to(Size size) const { return size.cell(targetX(), targetY()); }

    bool operator==(const Move&) const = default;
};

/// A puzzle: its blocks, none of them floating, and the rules that it is played by.
struct Level {
    static constexpr int kMaxMoves = 20;

    Board board;
    Size size;
    int moves = 3;
    bool vertical = false; ///< a block may also swap with the block above it
    bool fewest = false;   ///< the shortest solution of at most `moves` moves, not one of exactly that many

    bool operator==(const Level&) const = default;
};

/// The rules of that game, on an empty board.
inline const Level kMoveTheBox{.size = {7, 9}, .vertical = true, .fewest = true};

/// Colours from the bottom up, for each column from the left.
using Columns = std::vector<std::vector<Colour>>;

/// The columns must fit the size.
Board boardOf(Size size, const Columns& columns);
Columns columnsOf(Size size, const Board& board);
/// The board once its floating blocks have landed. Runs stay.
Board landed(Size size, Board board);
/// The blocks that stand in a run, as only those of a starting board can.
Cells runsOf(const Level& level);
/// The colours with just one or two blocks, which can never vanish.
std::vector<Colour> scarceColours(const Board& board);

/// A block is dragged to a cell of the board: sideways, or with vertical moves up onto another block.
/// It takes any three numbers that a program may print.
bool isLegal(const Level& level, Move move);
/// The board once a legal move has been made and everything has come to rest.
Board afterMove(Size size, Board board, Move move);

/// A Solution's values are x, y and g of each move in turn.
std::vector<Move> movesOf(const std::vector<int>& values);
std::vector<int> valuesOf(const std::vector<Move>& moves);

} // namespace huisu::mayan
