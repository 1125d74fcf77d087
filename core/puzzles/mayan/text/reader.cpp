#include "core/puzzles/mayan/text/reader.h"

#include "core/language/tr.h"
#include "core/puzzles/mayan/mayan.h"
#include "core/puzzles/mayan/text/columns.h"
#include "core/puzzles/mayan/text/drawing.h"
#include "core/puzzles/mayan/text/options.h"

#include <QRegularExpression>

#include <algorithm>

namespace huisu::mayan {

namespace {

constexpr int kMovesOfBarePicture = 5;

Claim weaker(Claim claim) {
    return claim == Claim::Sure ? Claim::Likely : Claim::Guess;
}

Doubt offerOf(const Diagnostic& warning, const QString& name, const Entry& other) {
    return {warning, name, other.puzzle.value_or(nullptr), other.lines};
}

/// "x y g", as in an answer.
bool isMove(const Row& row) {
    return row.isNumbers && row.size == 3 &&
           (row.last.text == u"1" || row.last.text == u"-1" || row.last.text == u"2");
}

/// Whether rows of equal length are columns all the same: each ended by 0, or all padded with it, or none
/// ended.
bool areLikeColumns(Rows rows, int width) {
    const auto hasZerosLast = [](const Row& row) {
        return std::ranges::is_partitioned(row.tokens(),
                                           [](const Token& token) { return token.text != u"0"; });
    };
    const auto hasZerosLikeTheFirst = [&](const Row& row) {
        return row.zeros == rows[0].zeros && row.zeros <= 1;
    };
    return std::ranges::all_of(rows, hasZerosLast) &&
           (std::ssize(rows) == width || std::ranges::all_of(rows, hasZerosLikeTheFirst));
}

/// A picture may have been written with its number of moves below it. `rows` start with its last.
bool isCountUnderPicture(const Entry& above, Rows rows) {
    return rows[0].line.number == above.lines.last && !rows[0].endsColumn() && !rows[1].followsBlank &&
           startsWithMoveCount(rows.subspan(1));
}

/// A title such as "Easy" under a number reads as a board of one row.
bool mayBeCountAndTitle(const Entry& entry) {
    return entry.lines.size() == 2 && entry.claim != Claim::Sure;
}

/// Reads what starts in the first row, in each way that it may be meant.
class LevelReader {
public:
    LevelReader(Rows rows, const AskedRules& asked)
        : rows_(rows), body_(rows.subspan(startsWithMoveCount(rows) ? 1 : 0)), asked_(asked) {}

    [[nodiscard]] std::optional<Entry> read() const {
        const TextDrawing marked = markedDrawingAt(body_, hasMoves());
        std::optional<Entry> usual = marked.rows.empty() ? readNumbers() : entryOf(marked, body_);
        std::optional<Entry> gapped = readGapped();
        if (!gapped)
            return usual;
        const QStringView top = body_[0].line.text;
        const bool isBoardWide =
            (top.startsWith(u' ') && top.endsWith(u' ')) || top.size() == rules_.size.width;
        const bool isUsualWhole = usual && usual->puzzle && usual->lines.last >= gapped->lines.last;
        const bool hasGaps = !isSpreadEvenly(gapped->lines) || (!usual && isBoardWide);
        if (hasGaps && (!isUsualWhole || (isBoardWide && !hasMoves() && marked.isLettersOnly())))
            return gapped;
        if (isUsualWhole && isBoardWide) {
            usual->doubts.push_back(
                offerOf(body_[0].line.at(0, Tr::tr("the spaces in these rows are not read as empty cells; "
                                                   "write a dot for each empty cell")),
                        Tr::tr("Spaces are empty cells"), *gapped));
        }
        return usual;
    }

private:
    [[nodiscard]] bool hasMoves() const { return body_.size() < rows_.size(); }

    /// In "1 2 1" the spaces only set the cells apart.
    [[nodiscard]] bool isSpreadEvenly(LineSpan lines) const {
        static const QRegularExpression uneven(R"(\S\S|  \S)");
        const Rows drawn(body_.begin(), std::ranges::upper_bound(body_, lines.last, {}, [](const Row& row) {
                             return row.line.number;
                         }));
        return std::ranges::none_of(
            drawn, [](const Row& row) { return row.size == 1 || row.line.text.contains(uneven); });
    }

    [[nodiscard]] Result<PuzzlePtr> puzzleOf(const Result<Level>& level,
                                             const std::optional<Token>& moves) const {
        const bool isCounted = moves && !asked_.hasMoves;
        const int count = isCounted ? moves->number().value_or(0) : rules_.moves;
        if (count < 1 || count > Level::kMaxMoves)
            return failure(moves->at(Tr::tr("the number of moves must be from 1 to %1, not %2")
                                         .arg(QString::number(Level::kMaxMoves), moves->quoted())));
        return level.and_then([&](Level read) -> Result<PuzzlePtr> {
            if (read.board.isEmpty())
                return failure(rows_[0].first.at(Tr::tr("the board has no blocks")));
            const bool isOpen = !moves && !asked_.hasMoves;
            read.moves = isOpen ? kMovesOfBarePicture : count;
            read.fewest = read.fewest || isOpen;
            return makePuzzle(read);
        });
    }

    /// `from` starts with the drawing. Its number of moves stands before it, or else right after it.
    [[nodiscard]] Entry entryOf(const TextDrawing& drawing, Rows from) const {
        std::size_t count = drawing.rows.size();
        const Rows after = from.subspan(count);
        std::optional<Token> moves;
        if (from.size() < rows_.size())
            moves = rows_[0].first;
        else if (startsWithMoveCount(after) && !after[0].followsBlank &&
                 (after.size() == 1 || after[1].followsBlank))
            moves = from[count++].first;

        Entry entry{puzzleOf(readDrawing(drawing, rules_, asked_.hasSize), moves),
                    {rows_[0].line.number, from[count - 1].line.number},
                    moves ? Claim::Sure : Claim::Likely};
        if (drawing.isLettersOnly() && !(asked_.hasAny() && entry.puzzle))
            entry.claim = weaker(entry.claim);
        if (!entry.puzzle || (!moves && count == 1))
            entry.claim = moves && drawing.rows.size() * drawing.rows[0].size() <= Size::kMaxCells
                              ? weaker(entry.claim)
                              : Claim::Guess;
        if (!entry.puzzle)
            return entry;

        entry.doubts = drawing.doubts;
        if (!moves && !asked_.hasMoves)
            entry.doubts.push_back(
                {from[0].first.at(Tr::tr("the picture gives no number of moves, so the fewest are sought, up "
                                         "to %1; write the number alone on the line above it")
                                      .arg(kMovesOfBarePicture))});
        if (const Token* block = drawing.floatingBlock()) {
            entry.doubts.push_back({block->at(Tr::tr("floating blocks have fallen into place"))});
            entry.claim = weaker(entry.claim);
        }
        return entry;
    }

    /// A number with spaces around it may be the top of the drawing.
    [[nodiscard]] std::optional<Entry> readGapped() const {
        const std::optional<int> width = asked_.hasSize ? std::optional(rules_.size.width) : std::nullopt;
        for (const Rows from : {rows_[0].line.text.contains(u' ') ? rows_ : body_, body_}) {
            const TextDrawing drawing = gappedDrawingAt(from, width);
            const bool isCounted = from.size() < rows_.size() && drawing.rows.size() > 1;
            if (drawing.rows.empty() || !(isCounted || drawing.repeatsColours()))
                continue;
            if (Entry entry = entryOf(drawing, from); entry.puzzle) {
                entry.claim = drawing.repeatsColours() ? entry.claim : Claim::Guess;
                return entry;
            }
        }
        return std::nullopt;
    }

    /// Rows of numbers are the contest's columns where they can be, and otherwise perhaps a drawing.
    [[nodiscard]] std::optional<Entry> readNumbers() const {
        const Rows columns = columnsAt(body_, hasMoves(), rules_.size.width);
        if (columns.empty() || (!hasMoves() && std::ranges::all_of(columns, isMove)))
            return std::nullopt;
        std::optional<Entry> contest = readContest(columns);
        const TextDrawing drawing = numberDrawingAt(body_);
        if (!contest || drawing.rows.size() < 2 || drawing.rows.size() < columns.size())
            return contest;

        Entry drawn = entryOf(drawing, body_);
        const bool isSound = drawn.puzzle && drawing.floatingBlock() == nullptr;
        const bool isColumnar = areLikeColumns(body_.first(drawing.rows.size()), rules_.size.width);
        const bool isWhole = contest->puzzle && (!hasMoves() || columns.size() == drawing.rows.size());
        if (isWhole || isColumnar) {
            const QString message = Tr::tr("each 0 is read as the end of a column; for a picture of the "
                                           "board, write a dot for each empty cell");
            if (isSound && !(isWhole && isColumnar))
                contest->doubts.push_back(offerOf(columns[0].first.at(isWhole ? message : QString()),
                                                  Tr::tr("As a picture"), drawn));
            return contest;
        }
        if (drawn.puzzle && !isSound)
            drawn = {failure(drawing.floatingBlock()->at(
                         Tr::tr("this block floats; a picture lists its rows from the top, and the contest's "
                                "form ends each column with one 0"))),
                     drawn.lines, Claim::Guess};
        return drawn;
    }

    [[nodiscard]] std::optional<Entry> readContest(Rows columns) const {
        const bool isOneLine = !hasMoves() && columns[0].zeros >= Size::kMinSide && columns[0].endsColumn();
        const auto ended =
            std::ranges::count_if(columns, [](const Row& row) { return row.endsColumn() && row.zeros == 1; });
        const bool isColumnar = 2 * ended > std::ssize(columns) && ended + (hasMoves() ? 1 : 0) > 1;
        const LineSpan lines{rows_[0].line.number, columns.back().line.number};
        if (!hasMoves() && !isOneLine) {
            if (columns.size() == 1 && !columns[0].endsColumn())
                return std::nullopt;
            const QString message =
                isColumnar || columns.size() == 1
                    ? Tr::tr("the number of moves must come first, on a line of its own")
                    : Tr::tr("these rows are neither columns, each ended by 0, nor a picture, whose rows are "
                             "equally long and run from the top down");
            return Entry{failure(columns[0].first.at(message)), lines,
                         isColumnar ? Claim::Sure : Claim::Guess};
        }
        const auto readUnder = [&](Level level) {
            return puzzleOf(readColumns(columns, isOneLine ? 1 : 0, level.size).map([&](const Board& board) {
                level.board = board;
                return level;
            }),
                            rows_[0].first);
        };
        Entry entry{readUnder(rules_), lines, isOneLine ? Claim::Likely : Claim::Sure};
        if (entry.puzzle)
            return entry;
        entry.claim = isColumnar ? Claim::Sure : Claim::Guess;
        if (const auto box = readUnder(kMoveTheBox); box && !asked_.hasSize) {
            entry.puzzle.error().message = Tr::tr("these are the 7 columns of Move the Box, which needs its "
                                                  "rules set (--size 7x9 --vertical --fewest)");
            entry.doubts.push_back({{}, Tr::tr("By the rules of Move the Box"), *box});
        }
        return entry;
    }

    Rows rows_;
    Rows body_; ///< after the number of moves, if that comes first
    const AskedRules& asked_;
    const Level& rules_ = asked_.level;
};

} // namespace

Result<std::vector<Entry>> readLevels(const Text& text, const Options& options) {
    return rulesOf(options).map([&](const AskedRules& asked) {
        std::vector<Entry> entries;
        const std::vector<Row> all = rowsOf(text);
        for (Rows rest = all; !rest.empty(); rest = rest.subspan(1)) {
            if (!entries.empty() && entries.back().lines.has(rest[0].line.number))
                continue;
            std::optional<Entry> entry = LevelReader(rest, asked).read();
            const Rows fromAbove = Rows(all).last(std::min(all.size(), rest.size() + 1));
            const bool isCountUnder = !entries.empty() && isCountUnderPicture(entries.back(), fromAbove);
            if (isCountUnder && (!entry || mayBeCountAndTitle(*entry)))
                entries.back().doubts.push_back({rest[0].first.at(
                    Tr::tr("this number may be the moves of a second picture, whose rows are read with the "
                           "first; write a blank line between two puzzles"))});
            if (!entry)
                continue;
            if (isCountUnder && (!entries.back().puzzle || !entries.back().doubts.empty()))
                entry->doubts.push_back(
                    {rest[0].first.at(Tr::tr("this number of moves is read with the board below it; write a "
                                             "blank line between two puzzles"))});
            entries.push_back(std::move(*entry));
        }
        return entries;
    });
}

} // namespace huisu::mayan
