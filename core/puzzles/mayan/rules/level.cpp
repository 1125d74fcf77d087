#include "core/puzzles/mayan/rules/level.h"

#include "core/puzzles/mayan/rules/physics.h"

namespace huisu::mayan {

Board boardOf(Size size, const Columns& columns) {
    Board board;
    for (int x = 0; x < std::ssize(columns); ++x) {
        for (int y = 0; y < std::ssize(columns[x]); ++y)
            board.set(size.cell(x, y), columns[x][y]);
    }
    return board;
}

Columns columnsOf(Size size, const Board& board) {
    Columns columns(size.width);
    for (const int cell : eachOf(board.occupied()))
        columns[size.columnOf(cell)].push_back(board.at(cell));
    return columns;
}

Board landed(Size size, Board board) {
    PortableGravity::apply<kMaxColour>(Geometry(size), board, board.occupied());
    return board;
}

Cells runsOf(const Level& level) {
    return runsOf(Geometry(level.size), level.board);
}

std::vector<Colour> scarceColours(const Board& board) {
    std::vector<Colour> colours;
    for (Colour colour = 1; colour <= kMaxColour; ++colour) {
        if ((board.cellsOf(colour) & board.scarce()) != 0)
            colours.push_back(colour);
    }
    return colours;
}

bool isLegal(const Level& level, Move move) {
    const auto holdsBlock = [&](int x, int y) {
        return level.size.has(x, y) && level.board.at(level.size.cell(x, y)) != 0;
    };
    if (!holdsBlock(move.x, move.y))
        return false;
    if (move.direction == Direction::Right || move.direction == Direction::Left)
        return level.size.has(move.targetX(), move.y);
    return move.direction == Direction::Up && level.vertical && holdsBlock(move.x, move.y + 1);
}

Board afterMove(Size size, Board board, Move move) {
    makeMove<PortableGravity, kMaxColour>(Geometry(size), board, board.occupied(), move.from(size),
                                          move.to(size));
    return board;
}

std::vector<Move> movesOf(const std::vector<int>& values) {
    std::vector<Move> moves;
    for (std::size_t i = 0; i + 2 < values.size(); i += 3)
        moves.push_back({values[i], values[i + 1], static_cast<Direction>(values[i + 2])});
    return moves;
}

std::vector<int> valuesOf(const std::vector<Move>& moves) {
    std::vector<int> values;
    for (const Move& move : moves)
        values.insert(values.end(), {move.x, move.y, static_cast<int>(move.direction)});
    return values;
}

} // namespace huisu::mayan
