#include "core/language/tr.h"
#include "core/puzzles/mayan/examiner/examiner.h"
#include "core/puzzles/mayan/mayan.h"
#include "core/puzzles/mayan/text/writer.h"

#include <algorithm>

namespace huisu::mayan {

namespace {

enum class Slip {
    SkipsEqualSwaps,
    StopsWhenClear,
    RemovesRowsFirst,
    RemovesColumnsFirst,
    ThreeOfARow,
    ThreeOfAColumn,
    ThreeOfAnyRun,
    MissesRightEdge,
    MissesTopRow,
    MatchesInMidAirToo,
    MatchesInMidAirOnly,
    FallsOnlyAfterAMatch,
    NoCascade,
    ReadsSevenNumbers,
    CountsFromOne,
    TriesLeftFirst,
};

/// The board as a program reads it that takes the 0 after a full column for the next column.
Board misread(const Level& level) {
    Columns columns;
    for (const std::vector<Colour>& column : columnsOf(level.size, level.board)) {
        columns.push_back(column);
        if (std::ssize(column) == level.size.height)
            columns.emplace_back();
    }
    columns.resize(level.size.width);
    return boardOf(level.size, columns);
}

/// A plain solver with one slip in it.
class SlippingSolver {
public:
    SlippingSolver(const Level& level, Slip slip) : level_(level), geometry_(level.size), slip_(slip) {}

    /// Nothing where it takes too long.
    std::optional<QString> output() {
        const Board board = slip_ == Slip::ReadsSevenNumbers ? misread(level_) : level_.board;
        bool solved = false;
        for (int moves = level_.fewest ? 1 : level_.moves; moves <= level_.moves && !solved; ++moves)
            solved = clears(board, moves);
        if (!solved)
            return budget_ < 0 ? std::nullopt : std::optional<QString>("-1\n");
        const int origin = slip_ == Slip::CountsFromOne ? 1 : 0;
        for (Move& move : line_)
            move = {move.x + origin, move.y + origin, move.direction};
        return answerText(line_);
    }

private:
    bool clears(const Board& board, int movesLeft) {
        if (board.isEmpty() || movesLeft == 0)
            return board.isEmpty() && (movesLeft == 0 || slip_ == Slip::StopsWhenClear);
        if (!scarceColours(board).empty())
            return false;
        std::array directions{Direction::Right, Direction::Left, Direction::Up};
        if (slip_ == Slip::TriesLeftFirst)
            std::swap(directions[0], directions[1]);
        for (const int cell : eachOf(board.occupied())) {
            if (budget_ < 0)
                break;
            for (const Direction direction : directions) {
                const Move move = Move::of(level_.size, cell, direction);
                if (!tries(board, move))
                    continue;
                --budget_;
                line_.push_back(move);
                if (clears(after(board, move), movesLeft - 1))
                    return true;
                line_.pop_back();
            }
        }
        return false;
    }

    [[nodiscard]] bool tries(const Board& board, Move move) const {
        if (!geometry_.has(move.targetX(), move.targetY()))
            return false;
        const Colour other = board.at(move.to(level_.size));
        if (slip_ == Slip::SkipsEqualSwaps && other == board.at(move.from(level_.size)))
            return false;
        if (move.direction == Direction::Up)
            return level_.vertical && other != 0;
        return move.direction == Direction::Right || other == 0;
    }

    [[nodiscard]] Board after(Board board, Move move) const {
        board.swap(move.from(level_.size), move.to(level_.size));
        if (slip_ == Slip::MatchesInMidAirToo)
            board.remove(vanishing(board));
        if (slip_ != Slip::MatchesInMidAirOnly && slip_ != Slip::FallsOnlyAfterAMatch)
            board = landed(level_.size, board);
        while (const Cells runs = vanishing(board)) {
            board.remove(runs);
            board = landed(level_.size, board);
            if (slip_ == Slip::NoCascade)
                break;
        }
        if (slip_ == Slip::MatchesInMidAirOnly)
            board = landed(level_.size, board);
        return board;
    }

    [[nodiscard]] Cells vanishing(Board board) const {
        const Cells rows = runsAlong(board, geometry_.height);
        const Cells columns = runsAlong(board, 1);
        if (slip_ != Slip::RemovesRowsFirst && slip_ != Slip::RemovesColumnsFirst)
            return rows | columns;
        const bool rowsFirst = slip_ == Slip::RemovesRowsFirst;
        board.remove(rowsFirst ? rows : columns);
        return rowsFirst ? rows | runsAlong(board, 1) : columns | runsAlong(board, geometry_.height);
    }

    /// The runs whose blocks are `stride` bits apart.
    [[nodiscard]] Cells runsAlong(const Board& board, int stride) const {
        const bool upright = stride == 1;
        Cells pairs =
            board.alikeAt(stride) & board.occupied() & (upright ? geometry_.belowTop : geometry_.all);
        if (upright && slip_ == Slip::MissesTopRow)
            pairs &= geometry_.under(geometry_.belowTop);
        if (!upright && slip_ == Slip::MissesRightEdge)
            pairs &= ~geometry_.column(geometry_.width - 2);
        const bool onlyThree =
            slip_ == Slip::ThreeOfAnyRun || slip_ == (upright ? Slip::ThreeOfAColumn : Slip::ThreeOfARow);
        Cells runs = 0;
        for (const int cell : eachOf(pairs & pairs >> stride)) {
            const Cells start = only(cell);
            if (!onlyThree || (runs & start) == 0)
                runs |= start | start << stride | start << 2 * stride;
        }
        return runs;
    }

    const Level& level_;
    const Geometry geometry_;
    const Slip slip_;
    int budget_ = 40'000;
    std::vector<Move> line_;
};

auto slipping(std::vector<Slip> slips) {
    return [slips = std::move(slips)](const judge::Case& test) {
        return judge::outputsOf(
            slips, [&](Slip slip) { return SlippingSolver(levelOf(*test.puzzle), slip).output(); });
    };
}

/// Such a program often goes on to print n lines, the last of them left over from earlier tries.
bool clearsEarly(const judge::Case& test, const std::vector<int>& output) {
    Level level = levelOf(*test.puzzle);
    for (const Move move : movesOf(output)) {
        if (!isLegal(level, move))
            return false;
        level.board = afterMove(level.size, level.board, move);
        if (--level.moves > 0 && level.board.isEmpty())
            return !level.fewest;
    }
    return false;
}

} // namespace

std::vector<judge::Mistake> usualMistakes() {
    constexpr bool kPassesContest = true;
    return {
        {"equal-swaps",
         Tr::tr("It answers as if swapping equal colours were not a move."),
         slipping({Slip::SkipsEqualSwaps}),
         {},
         kPassesContest},
        {"early-clear", Tr::tr("It answers as if clearing the board before the last move were a solution."),
         slipping({Slip::StopsWhenClear}), clearsEarly, kPassesContest},
        {"crossing-runs",
         Tr::tr("It answers as if it erased only one of two lines that cross, instead of marking all lines "
                "before erasing any."),
         slipping({Slip::RemovesRowsFirst, Slip::RemovesColumnsFirst})},
        {"long-runs", Tr::tr("It answers as if only three blocks of a longer line vanished."),
         slipping({Slip::ThreeOfARow, Slip::ThreeOfAColumn, Slip::ThreeOfAnyRun})},
        {"right-edge", Tr::tr("It answers as if it missed a row of blocks that ends at the right edge."),
         slipping({Slip::MissesRightEdge})},
        {"top-row",
         Tr::tr("It answers as if it missed a vertical line that ends in the top row."),
         slipping({Slip::MissesTopRow}),
         {},
         kPassesContest},
        {"mid-air", Tr::tr("It answers as if blocks matched before the moved block has fallen."),
         slipping({Slip::MatchesInMidAirToo, Slip::MatchesInMidAirOnly, Slip::FallsOnlyAfterAMatch})},
        {"no-cascade", Tr::tr("It answers as if a move had one round of elimination, with no cascade."),
         slipping({Slip::NoCascade})},
        {"full-column", Tr::tr("It answers as if it did not read the 0 that ends a full column."),
         slipping({Slip::ReadsSevenNumbers})},
        {"one-based", Tr::tr("It answers as if columns and rows counted from 1."),
         slipping({Slip::CountsFromOne})},
        {.name = "left-first",
         .symptom =
             Tr::tr("It answers as if it tried a block's move to the left before its move to the right."),
         .imitate = slipping({Slip::TriesLeftFirst}),
         .isSeeded = false},
    };
}

} // namespace huisu::mayan
