#include "core/puzzles/sudoku/text/line_scan.h"

#include "core/puzzles/sudoku/rules/grid.h"
#include "core/puzzles/sudoku/text/exports.h"

#include <QList>
#include <QRegularExpression>

#include <optional>

namespace huisu::sudoku {
namespace {

/// Fewer cells than this make a number or a heading, and not a row with some missing.
constexpr std::size_t kFewestCells = 7;
/// So many stray characters are typing mistakes in any row. More may make it a sentence.
constexpr int kMostStrays = 2;

bool isDash(QChar c) {
    return c == u'-' || (c >= u'‐' && c <= u'―');
}

bool isBar(QChar c) {
    return c == u'|' || (c.unicode() > 0x7f && QStringView(u"│┃║╎┆┊¦").contains(c));
}

/// The digit that a character stands for, 0 for a blank mark.
std::optional<std::uint8_t> cellOf(QChar c) {
    if (c >= u'0' && c <= u'9')
        return static_cast<std::uint8_t>(c.unicode() - u'0');
    if (c != u' ' && (isDash(c) || QStringView(u"._*?xX□·•○〇×").contains(c)))
        return 0;
    return std::nullopt;
}

bool isFiller(QChar c) {
    const bool boxDrawing = c >= u'─' && c <= u'╿';
    return c.isSpace() || boxDrawing || isBar(c) || QStringView(u",;:!+=/\\&`'\"()[]{}").contains(c);
}

bool isStray(QChar c) {
    return !cellOf(c) && !isFiller(c);
}

bool startsWithSheetError(QStringView text) {
    return std::ranges::any_of(
        std::array{u"#N/A", u"#DIV/0!", u"#NAME?", u"#NULL!", u"#NUM!", u"#REF!", u"#VALUE!"},
        [&](QStringView error) { return text.startsWith(error); });
}

QStringView withoutComment(QStringView text) {
    for (qsizetype i = 0; i < text.size(); ++i) {
        const bool opens = text[i] == u'#' || (text[i] == u'/' && text.sliced(i).startsWith(u"//"));
        if (opens && (i == 0 || isFiller(text[i - 1])) && !startsWithSheetError(text.sliced(i)))
            return text.first(i);
    }
    return text;
}

/// Where the cells start, after a label such as "board =", "Row 3:", "r3" or "C".
qsizetype afterLabel(QStringView text) {
    const qsizetype sign = std::max(text.lastIndexOf(u':'), text.lastIndexOf(u'='));
    const auto isWordy = [](QChar c) { return c.isLetter() && !cellOf(c); };
    if (sign > 0 && (std::ranges::any_of(text.first(sign), isWordy) || text.sliced(sign).startsWith(u"= [")))
        return sign + 1;
    const auto* const first = std::ranges::find_if_not(text, isFiller);
    const QStringView word(first, std::find_if(first, text.end(), isFiller));
    const bool letter = word.size() == 1 && QStringView(u"abcdefghij").contains(word[0].toLower());
    const bool numbered = word.size() == 2 && word[0].toLower() == u'r' && word[1].isDigit();
    return letter || numbered ? word.end() - text.begin() : 0;
}

/// The longest stretches of cell characters.
QList<QStringView> runsOfCells(QStringView text) {
    QList<QStringView> runs;
    const auto isCell = [](QChar c) { return cellOf(c).has_value(); };
    for (const auto* at = text.begin(); (at = std::find_if(at, text.end(), isCell)) != text.end();) {
        runs.emplace_back(at, std::find_if_not(at, text.end(), isCell));
        at = runs.back().end();
    }
    return runs;
}

void appendCells(LineScan& line, QStringView run) {
    for (const QChar c : run) {
        line.cells.push_back(cellOf(c).value_or(0));
        line.doubt = isDash(c) ? LineScan::Doubt::Dashes : line.doubt;
    }
}

void noteStray(LineScan& line, QStringView text, QStringView stray) {
    line.strayColumn = static_cast<int>(stray.begin() - text.begin()) + 1;
    line.stray = stray.toString();
}

/// Whether `run` is the solution that lists print after the grid last read.
bool completesLastGrid(const LineScan& line, QStringView run) {
    return !line.cells.empty() &&
           std::equal(run.begin(), run.end(), line.cells.end() - kCells, [](QChar c, int given) {
               return cellOf(c) != 0 && (given == 0 || cellOf(c) == given);
           });
}

/// Grids written as 81 characters in a row. Whatever else is on the line is a name, a rating or markup.
std::optional<LineScan> asCompactGrids(const QList<QStringView>& runs) {
    LineScan line;
    for (const QStringView run : runs) {
        const bool nearlyGrid = run.size() > kCells * 3 / 4 && run.size() < kCells * 5 / 4;
        if (!nearlyGrid || std::ranges::all_of(run, isDash))
            continue;
        if (run.size() != kCells) {
            line = {};
            line.kind = LineScan::Kind::Cells;
            appendCells(line, run);
            return line;
        }
        if (!completesLastGrid(line, run)) {
            line.kind = LineScan::Kind::Grids;
            appendCells(line, run);
        }
    }
    return line.cells.empty() ? std::nullopt : std::optional(line);
}

/// A spreadsheet or table cell without its spaces and quotes.
QStringView bare(QStringView field) {
    while (!field.isEmpty() && isFiller(field.front()))
        field = field.sliced(1);
    while (!field.isEmpty() && isFiller(field.back()))
        field.chop(1);
    return field;
}

/// Fields that each hold one cell or nothing. Data frames write a digit beside a blank as "7.0".
LineScan asFields(QStringView text, const QList<QStringView>& fields, bool allowsPoint) {
    LineScan line;
    int strays = 0;
    for (const QStringView field : fields) {
        const QStringView content = bare(field);
        const bool isShort =
            content.size() == 1 || (allowsPoint && content.size() == 3 && content.endsWith(u".0"));
        const auto cell = isShort ? cellOf(content[0]) : std::nullopt;
        line.cells.push_back(cell.value_or(0));
        if (!cell && !content.isEmpty() && strays++ == 0)
            noteStray(line, text, content);
    }
    // Rows and grids have so many fields, with or without a margin, whatever stands in them for a blank.
    const bool isFullSize = fields.size() == kSide || fields.size() == kSide + 1 || fields.size() == kCells;
    if (strays > kMostStrays && !isFullSize)
        line.kind = LineScan::Kind::Title;
    else
        line.kind = strays == 0 || line.hasDigits() ? LineScan::Kind::Cells : LineScan::Kind::Scrap;
    return line;
}

/// Cells between tabs, commas or semicolons, where a blank may be left empty.
std::optional<LineScan> asSpreadsheetRow(QStringView text) {
    const QStringView row = text.sliced(afterLabel(text));
    for (const QChar delimiter : {u'\t', u',', u';'}) {
        if (static_cast<std::size_t>(row.count(delimiter)) + 1 >= kFewestCells) {
            LineScan line = asFields(text, row.split(delimiter), true);
            line.fromSpreadsheet = true;
            return line;
        }
    }
    return std::nullopt;
}

/// The three cells of each box, told by their position in boxes of equal width.
QList<QStringView> splitBoxes(const QList<QStringView>& boxes) {
    QList<QStringView> fields;
    const qsizetype width = boxes[0].size();
    for (const QStringView box : boxes) {
        if (box.size() != width || width < 3 || width == 4)
            return {};
        const qsizetype side = (width + 1) / 3;
        const qsizetype middle = width % 3 == 1 ? side + 1 : side;
        fields << box.first(middle) << box.sliced(middle, width - middle - side) << box.last(side);
    }
    return fields;
}

/// A row of a drawn grid, where a blank may be left as spaces between the bars.
std::optional<LineScan> asDrawnRow(QStringView text) {
    QList<QStringView> fields;
    for (const auto* at = text.begin(); at < text.end();) {
        const auto* const bar = std::find_if(at, text.end(), isBar);
        const QStringView field(at, bar);
        const bool margin = (at == text.begin() || bar == text.end()) && field.trimmed().isEmpty();
        if (!margin && !field.isEmpty())
            fields << field;
        at = bar == text.end() ? bar : bar + 1;
    }
    LineScan line = asFields(text, fields.size() == 3 ? splitBoxes(fields) : fields, false);
    if (line.strayColumn != 0 || line.cells.size() != kSide)
        return std::nullopt;
    line.doubt = LineScan::Doubt::Spaces;
    return line;
}

bool isBorder(QStringView text) {
    const auto isStroke = [](QChar c) {
        return isDash(c) || c == u'=' || (c >= u'─' && c <= u'╿' && !isBar(c));
    };
    const auto isFrame = [](QChar c) { return isDash(c) || c == u'.' || c == u'*' || isFiller(c); };
    return std::ranges::all_of(text, isFrame) && std::ranges::any_of(text, isStroke);
}

bool isDate(QStringView text) {
    return text.size() == 10 && text[4] == u'-' && text[7] == u'-' && text.count(u'-') == 2 &&
           (text.startsWith(u"19") || text.startsWith(u"20"));
}

/// Notes the first character that is neither a cell nor a separator, and returns how many there are.
int findStrays(LineScan& line, QStringView text, qsizetype start) {
    int count = 0;
    for (qsizetype i = start; i < text.size(); ++i) {
        if (isStray(text[i]) && count++ == 0)
            noteStray(line, text, text.mid(i, text[i].isHighSurrogate() ? 2 : 1));
    }
    return count;
}

/// Among cells that stand apart, "10" or "-1" is a wrong number and must not pass for two cells.
void findLongNumber(LineScan& line, QStringView text, const QList<QStringView>& runs) {
    const auto isSingle = [](QStringView run) { return run.size() == 1; };
    const auto odd = std::ranges::find_if_not(runs, isSingle);
    if (odd != runs.end() && std::ranges::count_if(runs, isSingle) * 2 > runs.size())
        noteStray(line, text, *odd);
}

/// A line on which every cell, blank or not, has a character.
LineScan asMarkedCells(QStringView text) {
    const qsizetype start = afterLabel(text);
    const QList<QStringView> runs = runsOfCells(text.sliced(start));
    LineScan line;
    for (const QStringView run : runs)
        appendCells(line, run);
    const int strays = findStrays(line, text, start);
    if (strays == 0)
        findLongNumber(line, text, runs);
    if (strays > kMostStrays || line.cells.empty() || isDate(text.trimmed()))
        line.kind = LineScan::Kind::Title;
    else
        line.kind = line.cells.size() >= kFewestCells ? LineScan::Kind::Cells : LineScan::Kind::Scrap;
    return line;
}

/// How often two different strays stand side by side, as the letters of a word do.
qsizetype wordinessOf(QStringView text) {
    qsizetype pairs = 0;
    for (qsizetype i = 1; i < text.size(); ++i)
        pairs +=
            isStray(text[i - 1]) && isStray(text[i]) && text[i - 1].toLower() != text[i].toLower() ? 1 : 0;
    return pairs;
}

/// A part of `text` that has the length of a row or a grid, and strays that spell no words: many typing
/// mistakes, or an unknown mark for blanks. As a title, it would drop out of a collection unnoticed.
std::optional<LineScan> asMisspeltCells(QStringView text, QStringView part) {
    const qsizetype size = part.size() - std::ranges::count_if(part, isFiller);
    const auto* const stray = std::ranges::find_if(part, isStray);
    if (stray == part.end() || (size != kSide && std::abs(size - kCells) > kGridLengthSlack))
        return std::nullopt;
    const qsizetype rows = size / kSide;
    const qsizetype digits = std::ranges::count_if(part, [](QChar c) { return cellOf(c) > 0; });
    const qsizetype wordiness = wordinessOf(part);
    const bool isRuler = digits == 0 && !stray->isLetter();
    if (isRuler || (wordiness > 0 && (wordiness >= rows || digits < rows)))
        return std::nullopt;

    LineScan line;
    noteStray(line, text, {stray, stray->isHighSurrogate() && stray + 1 < part.end() ? 2 : 1});
    // Nine letters without a digit are as likely a heading, or the picture of another puzzle.
    line.kind = digits == 0 && size == kSide ? LineScan::Kind::Scrap : LineScan::Kind::Cells;
    for (const QChar c : part) {
        if (line.kind == LineScan::Kind::Cells && !isFiller(c))
            line.cells.push_back(cellOf(c).value_or(0));
    }
    return line;
}

/// A misspelt grid that shares its line with a name, a rating or its solution.
std::optional<LineScan> asMisspeltField(QStringView text) {
    const auto isGrid = [](QStringView run) { return run.size() == kCells; };
    for (const auto* at = text.begin(); (at = std::find_if_not(at, text.end(), isFiller)) != text.end();) {
        const QStringView field(at, std::find_if(at, text.end(), isFiller));
        at = field.end();
        if (field.size() < kCells - kGridLengthSlack || std::ranges::any_of(runsOfCells(field), isGrid))
            continue;
        if (auto misspelt = asMisspeltCells(text, field))
            return misspelt;
    }
    return std::nullopt;
}

bool isWhole(const LineScan& line) {
    const std::size_t size = line.cells.size();
    return line.kind == LineScan::Kind::Cells && line.strayColumn == 0 &&
           (size == kSide || size % kCells == 0);
}

LineScan asCells(QStringView text) {
    LineScan marked = asMarkedCells(text);
    if (isBorder(text)) {
        const bool dashedRow = marked.cells.size() == kSide && !text.contains(u'+') &&
                               std::ranges::count_if(text, isDash) == kSide;
        marked.kind = dashedRow ? LineScan::Kind::Cells : LineScan::Kind::Border;
        return marked;
    }
    // Nine fields are a row whatever they hold, and nine givens among 81 fields are a grid.
    const std::optional<LineScan> fields = asSpreadsheetRow(text);
    if (fields && (fields->cells.size() == kSide || isWhole(*fields) || !isWhole(marked)))
        return *fields;
    return isWhole(marked) ? marked : asDrawnRow(text).value_or(marked);
}

/// A row or border of a closed frame, with text to the right of it.
std::optional<LineScan> asFramedBesideText(QStringView text) {
    static const QRegularExpression framed(R"(^\s*[|+─-╿].{9,}[|+─-╿]\s+(?=[^\s|+─-╿][^|─-╿]*$))");
    const qsizetype note = framed.match(text).capturedLength();
    if (note == 0)
        return std::nullopt;
    LineScan line = asCells(text.first(note));
    line.noteColumn = static_cast<int>(note) + 1;
    return isWhole(line) || line.kind == LineScan::Kind::Border ? std::optional(line) : std::nullopt;
}

/// Grids of 81 cells in a row, or nearly that, whatever stands around them.
std::optional<LineScan> asLongLine(QStringView text, QStringView content) {
    // In XML, &# starts no comment.
    const QString exported = exportedGridsIn(content.endsWith(u'&') ? text : content);
    if (auto grids = asCompactGrids(runsOfCells(exported)))
        return grids;
    if (content.size() >= kCells * 3 / 4) {
        const QList<QStringView> runs = runsOfCells(content);
        const bool isPlainGrid = runs.size() == 1 && runs.front().size() == kCells;
        if (auto misspelt = isPlainGrid ? std::nullopt : asMisspeltField(content))
            return misspelt;
        if (auto grids = asCompactGrids(runs))
            return grids;
    }
    return std::nullopt;
}

/// The // of a link starts no comment, unless the line holds cells without it.
std::optional<LineScan> asLink(QStringView text, QStringView content) {
    if (!content.endsWith(u':') || !text.sliced(content.size()).startsWith(u"//"))
        return std::nullopt;
    const QString linked = linkedGridsIn(text.sliced(content.size()));
    return asCompactGrids(runsOfCells(linked));
}

} // namespace

bool LineScan::hasDigits() const {
    return std::ranges::any_of(cells, [](int digit) { return digit != 0; });
}

LineScan LineScan::of(QStringView text) {
    const QStringView content = withoutComment(text);
    if (auto grids = asLongLine(text, content))
        return *grids;
    if (auto linked = asLink(text, content))
        return *linked;
    if (content.trimmed().startsWith(u'<'))
        return {.kind = Kind::Title};
    LineScan line =
        asCells(content.endsWith(u"].") || content.endsWith(u").") ? content.chopped(1) : content);
    if (!isWhole(line))
        line = asFramedBesideText(content).value_or(line);
    if (isWhole(line) && line.cells.size() >= kCells)
        line.kind = Kind::Grids;
    else if (line.kind == Kind::Title && content.trimmed().isEmpty())
        line.kind = content.size() < text.size() ? Kind::Comment : Kind::Empty;
    else if (line.kind == Kind::Title && std::ranges::all_of(content, isFiller))
        line.kind = Kind::Border;
    else if (line.kind == Kind::Title)
        return asMisspeltCells(content, content.sliced(afterLabel(content))).value_or(line);
    return line;
}

} // namespace huisu::sudoku
