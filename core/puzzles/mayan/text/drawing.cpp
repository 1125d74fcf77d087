#include "core/puzzles/mayan/text/drawing.h"

#include "core/language/tr.h"
#include "core/puzzles/mayan/text/writer.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace huisu::mayan {

namespace {

using CellRow = TextDrawing::Cells;

/// Enough rows or cells to tell that a drawing is too large.
constexpr int kLongestSide = 2 * Size::kMaxSide;

bool isEmptyCell(const Token& cell) {
    return cell.text.size() == 1 && QStringView(u"._0· ").contains(cell.text[0]);
}

bool isDot(const Token& cell) {
    return isEmptyCell(cell) && !cell.number();
}

bool isFigure(const Token& cell) {
    return cell.number().has_value();
}

bool isLatin(const Token& cell) {
    return cell.text[0].isLetter() && cell.text[0].unicode() < 0x80;
}

bool isPlain(const Token& cell) {
    return isFigure(cell) || isLatin(cell) || isDot(cell);
}

/// The marks of its blocks, as they are written.
QString blocksOf(const TextDrawing& drawing) {
    QString marks;
    for (const CellRow& row : drawing.rows) {
        for (const Token& cell : row)
            marks += isEmptyCell(cell) ? QStringView() : cell.text;
    }
    return marks;
}

CellRow charactersOf(const Token& word) {
    CellRow row;
    for (int i = 0; i < word.text.size(); ++i)
        row.push_back({word.text.sliced(i, 1), word.line, word.column + i});
    return row;
}

/// Its cells, if it is one word or single characters set apart.
CellRow markedCellsOf(const Row& row) {
    const CellRow cells =
        row.size == 1 && row.first.text.size() <= kLongestSide ? charactersOf(row.first) : row.tokens();
    return std::ranges::all_of(cells, [](const Token& cell) { return cell.text.size() == 1; }) ? cells
                                                                                               : CellRow();
}

/// The first block of a row that has none under it.
const Token* unsupported(const CellRow& upper, const CellRow& lower) {
    for (std::size_t x = 0; x < std::min(upper.size(), lower.size()); ++x) {
        if (!isEmptyCell(upper[x]) && isEmptyCell(lower[x]))
            return &upper[x];
    }
    return nullptr;
}

bool isCapitalisedWord(const Row& row) {
    static const QRegularExpression word("^[A-Z][a-z]{2,}");
    return row.first.text.contains(word);
}

/// Whether the row after a marked drawing is one more of it. A word below it is not, and after a blank line a
/// row must fit under the last, or each row must stand alone.
bool goesOn(const TextDrawing& drawing, Rows rows) {
    const Rows rest = rows.subspan(drawing.rows.size());
    const CellRow next = rest.empty() ? CellRow() : markedCellsOf(rest[0]);
    if (std::ranges::none_of(
            next, [](const Token& cell) { return cell.text[0].unicode() < 0x80 || isDot(cell); }) ||
        std::ranges::any_of(next,
                            [](const Token& cell) { return cell.text[0].script() == QChar::Script_Han; }) ||
        startsWithMoveCount(rest) || (rest[0].size > 1) != (rows[0].size > 1))
        return false;
    const QString blocks = blocksOf(drawing);
    const auto strangers = std::ranges::count_if(next, [&](const Token& cell) {
        return isLatin(cell) && !blocks.contains(cell.text, Qt::CaseInsensitive);
    });
    const bool isStrange = strangers == std::ssize(next);
    const bool hasOnlyDigits = !blocks.isEmpty() && blocks.isUpper() && blocks.isLower();
    if ((isStrange && hasOnlyDigits) ||
        (isCapitalisedWord(rest[0]) && (blocks.isUpper() || blocks.isLower())))
        return false;
    if (!rest[0].followsBlank)
        return true;
    if (!std::ranges::all_of(next, isPlain))
        return false;
    const bool isAlone = rest.size() == 1 || rest[1].followsBlank;
    const bool isDoubleSpaced =
        drawing.rows.size() == 1 ? isAlone || rows[0].followsBlank : rows[1].followsBlank;
    if (next.size() != drawing.rows.back().size())
        return isDoubleSpaced && isAlone && strangers == 0;
    return isDoubleSpaced || (!isStrange && unsupported(drawing.rows.back(), next) == nullptr);
}

/// Words such as "Level1" and "mayan.in" look like rows too, so the lines around them decide.
bool isLikeADrawing(const TextDrawing& drawing, Rows rows, bool afterMoves) {
    const CellRow& top = drawing.rows.front();
    const bool hasDot = std::ranges::any_of(top, isDot);
    if (top.size() < Size::kMinSide || (!std::ranges::all_of(top, isPlain) && !(afterMoves && hasDot)) ||
        (rows[0].size > 1 && !hasDot && std::ranges::any_of(top, isFigure)))
        return false;
    const bool isAlone = drawing.rows.size() == 1;
    if (!afterMoves && std::ranges::count_if(top, isLatin) >= Size::kMinSide)
        return !isAlone && drawing.rows[1].size() == top.size() &&
               ((hasDot && rows[0].line.text != rows[1].line.text) ||
                (drawing.isLettersOnly() && drawing.repeatsColours()));
    return afterMoves || !isAlone || (hasDot && !startsWithMoveCount(rows.subspan(1)));
}

/// A digit is its own colour, and a to f among digits are 10 to 15. Other letters take the free colours in
/// alphabetical order.
Result<std::map<QString, Colour>> coloursOf(const TextDrawing& drawing) {
    std::map<QString, const Token*> marks;
    for (const CellRow& row : drawing.rows) {
        for (const Token& cell : row) {
            if (cell.text == u"-1")
                return failure(cell.at(Tr::tr(
                    "-1 is no colour; write 0 or a dot for an empty cell, and number the colours from 1")));
            if (!isPlain(cell))
                return failure(cell.at(Tr::tr("%1 is no digit, letter or dot").arg(cell.quoted())));
            if (!isEmptyCell(cell))
                marks.emplace(cell.text.toString().toLower(), &cell);
        }
    }
    const bool hasDigits = !marks.empty() && isFigure(*marks.begin()->second);
    std::map<QString, Colour> colours;
    Cells taken = only(0);
    for (const auto& [mark, cell] : marks) {
        const Colour colour =
            cell->number().value_or(hasDigits && mark <= u'f' ? mark.toInt(nullptr, 16) : firstOf(~taken));
        if (colour > kMaxColour)
            return failure(cell->at(Tr::tr("the picture has more than %1 colours").arg(kMaxColour)));
        colours[mark] = colour;
        taken |= only(colour);
    }
    return colours;
}

Result<Size> sizeOf(const TextDrawing& drawing, Size usual, bool isSized) {
    const Size own{static_cast<int>(drawing.rows.front().size()), static_cast<int>(drawing.rows.size())};
    for (const CellRow& row : drawing.rows) {
        if (std::ssize(row) != own.width)
            return failure(row.front().at(
                Tr::tr("this row has %1 cells, but the first has %2").arg(row.size()).arg(own.width)));
    }
    const Token& corner = drawing.rows.front().front();
    if (isSized && (own.width != usual.width || own.height > usual.height))
        return failure(corner.at(
            Tr::tr("a picture of %1 does not fit a board of %2").arg(sizeText(own), sizeText(usual))));
    const Size size{own.width, std::max(own.height, std::min(usual.height, Size::kMaxCells / own.width))};
    if (!size.isValid())
        return failure(
            corner.at(Tr::tr("a picture of %1 is too large: a board has sides of at most 10, and 64 cells")
                          .arg(sizeText(own))));
    return size;
}

} // namespace

bool TextDrawing::isLettersOnly() const {
    return std::ranges::all_of(rows, [](const CellRow& row) { return std::ranges::all_of(row, isLatin); });
}

bool TextDrawing::repeatsColours() const {
    QString marks = blocksOf(*this).toLower();
    std::ranges::sort(marks);
    return 2 * marks.size() >= 5 * (std::unique(marks.begin(), marks.end()) - marks.begin());
}

const Token* TextDrawing::floatingBlock() const {
    for (std::size_t y = 1; y < rows.size(); ++y) {
        if (const Token* block = unsupported(rows[y - 1], rows[y]))
            return block;
    }
    return nullptr;
}

TextDrawing markedDrawingAt(Rows rows, bool afterMoves) {
    if (rows.empty() || markedCellsOf(rows[0]).empty())
        return {};
    TextDrawing drawing{{markedCellsOf(rows[0])}};
    while (drawing.rows.size() < kLongestSide && goesOn(drawing, rows))
        drawing.rows.push_back(markedCellsOf(rows[drawing.rows.size()]));
    const Rows lower = rows.subspan(1, drawing.rows.size() - 1);
    if (const auto parted = std::ranges::find_if(lower, &Row::followsBlank);
        parted != lower.end() && !std::ranges::all_of(lower, &Row::followsBlank))
        drawing.doubts.push_back(
            {parted->first.at(Tr::tr("this row is read as part of the picture above it; to start another, "
                                     "write its number of moves first"))});
    return isLikeADrawing(drawing, rows, afterMoves) ? drawing : TextDrawing();
}

TextDrawing numberDrawingAt(Rows rows) {
    TextDrawing drawing;
    for (const Row& row : rows.first(std::min<std::size_t>(rows.size(), kLongestSide))) {
        const bool isParted = drawing.rows.size() > 1 && row.followsBlank && !rows[1].followsBlank;
        if (!row.isNumbers || row.size != rows[0].size || row.size < Size::kMinSide || isParted)
            break;
        drawing.rows.push_back(row.tokens());
    }
    return drawing;
}

TextDrawing gappedDrawingAt(Rows rows, std::optional<int> width) {
    static const QRegularExpression cells("^[ 1-9A-Za-z]{1,20}$");
    TextDrawing drawing;
    for (Rows rest = rows; !rest.empty() && drawing.rows.size() < kLongestSide; rest = rest.subspan(1)) {
        const Line& line = rest[0].line;
        const bool ends = !drawing.rows.empty() &&
                          (rest[0].followsBlank || (startsWithMoveCount(rest) && !line.text.contains(u' ') &&
                                                    line.text.size() < 3 && drawing.rows.back().size() > 2));
        if (ends || !line.text.contains(cells) || isCapitalisedWord(rest[0]))
            break;
        drawing.rows.push_back(charactersOf({line.text, line.number, 1}));
    }
    if (std::ranges::none_of(rows.first(drawing.rows.size()),
                             [](const Row& row) { return row.line.text.contains(u' '); }))
        return {};
    const auto isAsLongAsTheTop = [&](const CellRow& row) { return row.size() == drawing.rows[0].size(); };
    const bool isPadded = drawing.rows.size() > 1 && std::ranges::all_of(drawing.rows, isAsLongAsTheTop);
    int own = width.value_or(isPadded ? static_cast<int>(drawing.rows[0].size()) : Size().width);
    for (const Row& row : rows.first(drawing.rows.size()))
        own = std::max(own, row.last.column - 1 + static_cast<int>(row.last.text.size()));
    for (CellRow& row : drawing.rows)
        row.resize(own, {u" ", row.front().line, 1});
    if (!isPadded && !width)
        drawing.doubts.push_back({rows[0].line.at(
            0,
            Tr::tr(
                "spaces are read as empty cells, on a board of %1 columns; write a dot for each empty cell")
                .arg(own))});
    return drawing.floatingBlock() == nullptr ? drawing : TextDrawing();
}

Result<Level> readDrawing(const TextDrawing& drawing, Level level, bool isSized) {
    const Result<Size> size = sizeOf(drawing, level.size, isSized);
    const auto colours = size.and_then([&](Size) { return coloursOf(drawing); });
    if (!colours)
        return failure(colours.error());
    level.size = *size;
    for (int y = 0; y < std::ssize(drawing.rows); ++y) {
        for (int x = 0; const Token& cell : drawing.rows.rbegin()[y]) {
            if (!isEmptyCell(cell))
                level.board.set(size->cell(x, y), colours->at(cell.text.toString().toLower()));
            ++x;
        }
    }
    level.board = landed(level.size, level.board);
    return level;
}

} // namespace huisu::mayan
