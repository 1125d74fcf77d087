#include "core/puzzles/mayan/examiner/examiner.h"
#include "core/puzzles/mayan/mayan.h"

#include <algorithm>

// Every step lowers the number of moves or of blocks, or else moves blocks left or gives them lower colours.

namespace huisu::mayan {

namespace {

class Simplifier {
public:
    explicit Simplifier(const Level& level) : level_(level), geometry_(level.size) {}

    std::vector<PuzzlePtr> steps() {
        for (Colour colour = 1; colour <= kMaxColour; ++colour)
            remove(level_.board.cellsOf(colour));
        for (int x = 0; x < geometry_.width; ++x)
            remove(geometry_.column(x));
        if (level_.moves > 1)
            takeOneMoveLess();
        for (Colour colour = 1; colour <= kMaxColour; ++colour)
            removeBlocks(level_.board.cellsOf(colour), 3, 0);
        removeBlocks(level_.board.occupied(), 1, 0);
        closeGaps();
        lowerColours();
        return std::move(steps_);
    }

private:
    void offer(const Board& board, int moves) {
        const Level next{landed(level_.size, board), level_.size, moves, level_.vertical, level_.fewest};
        if (next != level_ && !next.board.isEmpty() && runsOf(next) == 0)
            steps_.push_back(makePuzzle(next));
    }

    void remove(Cells cells) {
        Board board = level_.board;
        board.remove(cells);
        offer(board, level_.moves);
    }

    /// Each way to add `count` blocks of `among` to those `chosen`. Three of a colour can leave it solvable.
    void removeBlocks(Cells among, int count, Cells chosen) {
        if (count == 0)
            remove(chosen);
        for (; count > 0 && among != 0; among &= among - 1)
            removeBlocks(among & (among - 1), count - 1, chosen | only(firstOf(among)));
    }

    /// By itself, or after any first move.
    void takeOneMoveLess() {
        offer(level_.board, level_.moves - 1);
        for (const int cell : eachOf(level_.board.occupied())) {
            for (const Direction direction : {Direction::Right, Direction::Left, Direction::Up}) {
                if (const Move move = Move::of(level_.size, cell, direction); isLegal(level_, move))
                    offer(afterMove(level_.size, level_.board, move), level_.moves - 1);
            }
        }
    }

    void closeGaps() {
        for (int x = 0; x < geometry_.width; ++x) {
            if (Columns columns = columnsOf(level_.size, level_.board); columns[x].empty()) {
                columns.erase(columns.begin() + x);
                offer(boardOf(level_.size, columns), level_.moves);
            }
        }
    }

    void lowerColours() {
        for (Colour colour = kMaxColour; colour > 1; --colour) {
            for (Colour lower = 1; lower < colour; ++lower) {
                Board board = level_.board;
                board.paint(board.cellsOf(colour), lower);
                offer(board, level_.moves);
            }
        }
    }

    const Level& level_;
    const Geometry geometry_;
    std::vector<PuzzlePtr> steps_;
};

} // namespace

std::vector<PuzzlePtr> simplerBoards(const judge::Case& test) {
    return Simplifier(levelOf(*test.puzzle)).steps();
}

} // namespace huisu::mayan
