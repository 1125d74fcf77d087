#include "core/puzzles/mayan/examiner/rewind.h"

#include "core/puzzles/mayan/rules/physics.h"

namespace huisu::mayan {

namespace {

class Rewinder {
public:
    Rewinder(const Level& level, const Taste& taste, Random& random)
        : level_(level), geometry_(level.size), taste_(taste), random_(random) {}

    /// Each run that is put back either vanishes with those before it, or holds them apart and so starts a
    /// cascade. Either way the board must still settle to the level's.
    std::optional<Board> rewind(int blocks, int most) {
        constexpr int kTries = 60;
        Board board = level_.board;
        std::optional<Board> earlier = blocks > 0 ? std::nullopt : beforeDrag(board);
        int added = 0;
        for (int tries = 0; added < blocks && tries < kTries; ++tries) {
            const Cells run = randomRun(board);
            const int room = most - added - countOf(run);
            const auto fuller = room == 0 || room >= 3 ? withRun(board, run) : std::nullopt;
            if (const auto dragged = fuller && settlesRightly(*fuller) ? beforeDrag(*fuller) : std::nullopt) {
                board = *fuller;
                earlier = dragged;
                added += countOf(run);
                tries = 0;
            }
        }
        return earlier;
    }

private:
    [[nodiscard]] int heightOf(const Board& board, int x) const {
        return countOf(board.occupied() & geometry_.column(x));
    }

    [[nodiscard]] bool settlesRightly(Board board) const {
        while (const Cells runs = runsOf(geometry_, board)) {
            board.remove(runs);
            board = landed(level_.size, board);
        }
        return board == level_.board;
    }

    /// The cells of a straight run through (x, y), or none where it leaves the board.
    Cells lineThrough(int x, int y, bool upright, bool startsThere) {
        const int length = random_.percent(taste_.longRuns) ? random_.between(4, 5) : 3;
        const int first = (upright ? y : x) - (startsThere ? 0 : random_.below(length));
        if (first < 0 || first + length > (upright ? geometry_.height : geometry_.width))
            return 0;
        Cells cells = 0;
        for (int along = first; along < first + length; ++along)
            cells |= only(upright ? geometry_.cell(x, along) : geometry_.cell(along, y));
        return cells;
    }

    Cells randomRun(const Board& board) {
        const bool towers = random_.percent(taste_.towering);
        const int x = towers ? taste_.towersAt + random_.below(2) : random_.below(geometry_.width);
        const bool upright = random_.percent(taste_.upright);
        const int y = towers && upright ? heightOf(board, x) : random_.between(0, heightOf(board, x));
        if (y >= geometry_.height)
            return 0;
        if (!random_.percent(taste_.crosses))
            return lineThrough(x, y, upright, upright);
        const Cells column = lineThrough(x, y, true, false);
        return column | lineThrough(x, y, false, false);
    }

    /// Slides a block in at a cell, lifting those above it. False where it would float or overflow.
    bool insert(Board& board, int cell, Colour colour) const {
        const int x = geometry_.columnOf(cell);
        const int height = heightOf(board, x);
        if (height == geometry_.height || height < geometry_.rowOf(cell))
            return false;
        for (int above = geometry_.cell(x, height); above > cell; --above)
            board.swap(above, above - 1);
        board.set(cell, colour);
        return true;
    }

    std::optional<Board> withRun(Board board, Cells run) {
        const Colour colour = taste_.palette[random_.below(static_cast<int>(taste_.palette.size()))];
        for (const int cell : eachOf(run)) {
            if (!insert(board, cell, colour))
                return std::nullopt;
        }
        return run != 0 ? std::optional(board) : std::nullopt;
    }

    /// Takes the top block of a column back to where it may have been pushed from.
    void addPushes(const Board& board, int x, std::vector<Board>& boards) const {
        const int top = heightOf(board, x) - 1;
        for (const int from : {x - 1, x + 1}) {
            for (int y = top; geometry_.has(from, y); ++y) {
                Board earlier = board;
                earlier.remove(only(geometry_.cell(x, top)));
                if (insert(earlier, geometry_.cell(from, y), board.at(geometry_.cell(x, top))))
                    boards.push_back(earlier);
            }
        }
    }

    void addSwaps(const Board& board, int x, std::vector<Board>& boards) const {
        const auto add = [&](int cell, int other) {
            if (board.at(cell) != board.at(other))
                boards.emplace_back(board).swap(cell, other);
        };
        for (int y = 0; y < heightOf(board, x); ++y) {
            if (x + 1 < geometry_.width && y < heightOf(board, x + 1))
                add(geometry_.cell(x, y), geometry_.cell(x + 1, y));
            if (level_.vertical && y > 0)
                add(geometry_.cell(x, y), geometry_.cell(x, y - 1));
        }
    }

    /// A board without a run from which one drag, and the fall after it, lead to this one.
    std::optional<Board> beforeDrag(const Board& board) {
        const bool pushesFirst = random_.percent(taste_.pushes);
        for (const bool pushes : {pushesFirst, !pushesFirst}) {
            std::vector<Board> boards;
            for (int x = 0; x < geometry_.width; ++x) {
                if (pushes)
                    addPushes(board, x, boards);
                else
                    addSwaps(board, x, boards);
            }
            std::erase_if(boards, [&](const Board& earlier) { return runsOf(geometry_, earlier) != 0; });
            if (!boards.empty())
                return boards[random_.below(static_cast<int>(boards.size()))];
        }
        return std::nullopt;
    }

    const Level& level_;
    const Geometry geometry_;
    const Taste& taste_;
    Random& random_;
};

} // namespace

std::optional<Board> boardBefore(const Level& level, int blocks, int most, const Taste& taste,
                                 Random& random) {
    return Rewinder(level, taste, random).rewind(blocks, most);
}

} // namespace huisu::mayan
