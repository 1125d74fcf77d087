#include "tests/core/documents/layouts.h"

#include <algorithm>

namespace huisu::test {

namespace {

QString spread(const QString& word, const QString& gap = " ") {
    return word.split("", Qt::SkipEmptyParts).join(gap);
}

template <class Change>
QStringList eachOf(QStringList lines, Change change) {
    std::ranges::transform(lines, lines.begin(), change);
    return lines;
}

QStringList doubleSpaced(const QStringList& lines) {
    return lines.join("\n\n").split(u'\n');
}

/// Each column from the bottom up, with the colours 1, 2, 3… all in use.
QStringList randomColumns(Random& random, int width) {
    const int colours = random.between(1, 5);
    QString blocks;
    for (int colour = 1; colour <= colours; ++colour)
        blocks += QString::number(colour).repeated(random.between(3, 5));
    random.shuffle(blocks);
    QStringList columns(width);
    for (const QChar block : std::as_const(blocks)) {
        int x = random.below(width);
        while (columns[x].size() == 7)
            x = (x + 1) % width;
        columns[x] += block;
    }
    return columns;
}

/// From the top, with dots for empty cells.
QStringList rowsOfBoard(const QStringList& columns, int height) {
    QStringList rows(height);
    for (int y = 0; y < height; ++y) {
        for (const QString& column : columns)
            rows[height - 1 - y] += y < column.size() ? column[y] : u'.';
    }
    return rows;
}

QString randomWord(Random& random, const QString& symbols, int length) {
    QString word;
    while (word.size() < length)
        word += symbols[random.below(static_cast<int>(symbols.size()))];
    return word;
}

Written writtenContest(Random& random) {
    const int base = random.percent(70) ? random.between(2, 8) : random.between(9, 26);
    const QString letters = QString("ABCDEFGHIJKLMNOPQRSTUVWXYZ").first(base);
    const QStringList lines{QString::number(base), randomWord(random, letters, base),
                            randomWord(random, letters, base), randomWord(random, letters, base)};
    const auto as = [&](const char* layout, const QStringList& written) {
        return Written{"cryptarithm", layout, written, lines.join(u'\n') + u'\n'};
    };
    return oneOf(
        random,
        {as("contest", lines),
         as("small letters", eachOf(lines, [](const QString& line) { return line.toLower(); })),
         as("contest on a line", {lines.join(u' ')}), as("double-spaced contest", doubleSpaced(lines)),
         as("spaced contest",
            lines.first(1) + eachOf(lines.sliced(1), [](const QString& word) { return spread(word); }))});
}

/// `signs` has a + where one goes: before each addend but the first, before the last, after the last, or
/// after the rule.
QStringList inColumns(const QStringList& words, const QString& signs, const QString& gap) {
    const qsizetype width = spread(words.back(), gap).size();
    QStringList lines;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const bool isLast = index == words.size() - 2;
        const bool isLed =
            (signs[0] == u'+' && index > 0 && index + 1 < words.size()) || (signs[1] == u'+' && isLast);
        lines << (isLed ? "+ " : "  ") + spread(words[index], gap).rightJustified(width) +
                     (signs[2] == u'+' && isLast ? " +" : "");
        if (isLast)
            lines << QString(width + 2, u'-') + (signs[3] == u'+' ? " +" : "");
    }
    return lines;
}

/// The rows need not be right, since a puzzle without a solution is read like any other.
Written writtenFormula(Random& random, const QString& symbols) {
    const auto word = [&](int length) { return randomWord(random, symbols, length); };
    const auto as = [](const char* layout, const QStringList& lines, const QStringList& meant) {
        return Written{"cryptarithm", layout, lines, meant.join(u'\n') + u'\n'};
    };
    const auto indented = [](const QStringList& lines) {
        return eachOf(lines, [](const QString& line) { return "   " + line; });
    };
    const QStringList words{word(3), word(2), word(4), word(4), word(5)};
    const QString sign = oneOf(random, {"-", "*", "/"});
    const QString line = QString("%1 %2 %3 = %4").arg(words[0], sign, words[1], words[2]);
    const QString bracketed =
        QString("(%1 + %2) %3 %4 = %5").arg(words[0], words[1], sign, words[2], words[4]);
    const QStringList product{"    " + words[0], "×    " + words[1], "-------",      "   " + words[2],
                              "  " + words[3],   "-------",          "  " + words[4]};
    const QStringList division{"        " + words[1], "    ------", word(2) + " ) " + words[4],
                               "     " + words[2],    "    ------", "       " + words[0],
                               "       " + word(3),   "    ------", "         0"};
    return oneOf(random, {as("formula", {QString(line).replace(u'*', u'×').replace(u'/', u'÷')}, {line}),
                          as("brackets", {bracketed}, {bracketed}),
                          as("formula in columns",
                             {"  " + words[0], sign + "  " + words[1], "-----", ' ' + words[2]}, {line}),
                          as("long multiplication", indented(product), product),
                          as("long division", indented(division), division)});
}

} // namespace

Written writtenBoard(Random& random, int width) {
    const QStringList columns = randomColumns(random, width);
    const QStringList moves{QString::number(random.between(1, 5))};
    const QStringList contest =
        moves + eachOf(columns, [](const QString& column) { return spread(column + u'0'); });
    const auto tallest = static_cast<int>(std::ranges::max(columns, {}, &QString::size).size());
    // With spaced zeros, such a board is letter for letter another one in contest form.
    const bool isContestToo =
        tallest == width && columns.back().isEmpty() && columns.join("").size() == width * (width - 1);
    const QStringList rows = rowsOfBoard(columns, random.percent(70) && !isContestToo ? tallest : 7);
    const auto drawn = [&](const QString& blank, const QString& gap, QChar first = u'1') {
        return eachOf(rows, [&](QString row) {
            for (QChar& cell : row)
                cell = cell == u'.' ? blank[0] : QChar(first.unicode() + cell.digitValue() - 1);
            return spread(row, gap);
        });
    };
    // With letters from A, such a board is letter for letter a sum in contest form.
    const bool isSumToo = rows.size() == 3 && !rows.front().contains(u'.') && moves.front().toInt() == width;
    const auto as = [&](const char* layout, const QStringList& lines) {
        return Written{"mayan", layout, lines, contest.join(u'\n') + u'\n'};
    };
    return oneOf(random,
                 {as("contest", contest), as("contest on a line", {contest.join(u' ')}),
                  as("double-spaced contest", doubleSpaced(contest)), as("dots", moves + drawn(".", "")),
                  as("spaced dots", moves + drawn("_", " ")), as("zeros", moves + drawn("0", "")),
                  as("spaced zeros", moves + drawn("0", oneOf(random, {" ", ",", "\t"}))),
                  as("letters", moves + drawn(".", "", oneOf(random, {isSumToo ? u'P' : u'A', u'p'}))),
                  as("spaces", moves + drawn(" ", "", oneOf(random, {u'1', u'P'}))),
                  as("double-spaced dots", doubleSpaced(moves + drawn(".", ""))),
                  as("moves last",
                     QStringList(rows.size() == 1 ? 1 : 0, QString(width, u'.')) + drawn(".", "") + moves)});
}

Written writtenSum(Random& random) {
    if (random.percent(30))
        return writtenContest(random);
    const QString symbols =
        oneOf(random, {"ABCDEFGHIJ", "SENDMORY", "ΑΒΓΔΕΖΗΘ", "AB?123", "学数爱喜我们", "△○☆◇12"});
    if (random.percent(30))
        return writtenFormula(random, symbols);
    QStringList words;
    for (int count = random.between(2, 4); count > 0; --count)
        words << randomWord(random, symbols, random.between(2, 6));
    const QString addends = words.join(" + ");
    words << randomWord(random, symbols,
                        static_cast<int>(std::ranges::max(words, {}, &QString::size).size()) +
                            random.below(2));
    const QString line = addends + " = " + words.back();
    const auto as = [&](const char* layout, const QStringList& lines) {
        return Written{"cryptarithm", layout, lines, line + u'\n'};
    };
    const QString gap = oneOf(random, {"", "", " "});
    return oneOf(
        random,
        {as("equation", {line}), as("tight equation", {line.toLower().remove(u' ')}),
         as("labelled equation", {oneOf(random, {"Puzzle 3: ", "12. ", "(2) ", "例题："}) + line}),
         as("broken equation", QString(line).replace(" + ", " +\n").replace(" = ", "\n= ").split(u'\n')),
         as("columns", inColumns(words, "+   ", gap)), as("plus on the last", inColumns(words, " +  ", gap)),
         as("trailing plus", inColumns(words, "  + ", gap)),
         as("plus at the rule", inColumns(words, "   +", gap)),
         as("no plus", inColumns(words, "    ", gap))});
}

Written writtenGrid(Random& random) {
    QString digits = "123456789";
    random.shuffle(digits);
    const int share = random.between(20, 70);
    QStringList rows(9);
    for (int cell = 0; cell < 81; ++cell)
        rows[cell / 9] += random.percent(share) ? digits[(cell + cell / 9 * 3 + cell / 27) % 9] : u'0';
    const auto drawn = [&](const QString& blank, const QString& gap, const QString& frame = "%1") {
        return eachOf(rows,
                      [&](const QString& row) { return frame.arg(spread(row, gap).replace(u'0', blank)); });
    };
    const auto banded = [](QStringList lines, const QString& border) {
        for (const int place : {6, 3})
            lines.insert(place, border);
        return lines;
    };
    const auto as = [&](const char* layout, const QStringList& lines) {
        return Written{"sudoku", layout, lines, drawn("0", " ").join(u'\n') + u'\n'};
    };
    const QString blank = oneOf(random, {".", "0", "_", "?", "x", "*"});
    const QString dotted = drawn(".", "").join("");
    const QString placed = QString(dotted).replace(digits[0], QString("+") + digits[0]);
    const QString game =
        eachOf(spread(rows.join("")).split(u' '), [&](const QString& cell) {
            return cell == "0" ? QString::number(random.below(10)) + "|1,2,|1|" : cell + "|-|0|";
        }).join("");
    return oneOf(random,
                 {as("contest", drawn("0", " ")), as("rows", drawn(blank, "")),
                  as("one line", {drawn(blank, "").join("")}),
                  as("bands", banded(drawn(blank, ""), oneOf(random, {"", "---------"}))),
                  as("table", banded(drawn(" ", " | ", "| %1 |"), "+---+---+---+---+---+---+---+---+---+")),
                  as("spreadsheet", drawn("", ",")), as("array", drawn("0", ", ", "  {%1},")),
                  as("list on a line", {"board = [" + drawn(".", "\",\"", "[\"%1\"]").join(u',') + "]"}),
                  as("link", {"https://example.org/play?s=" + oneOf(random, {dotted, rows.join("")})}),
                  as("HoDoKu", {":0100:4:" + placed + ":317 828:125::"}),
                  as("OpenSudoku", {"<game state=\"0\" data=\"version: 1&#10;" + game + "\" />"})});
}

} // namespace huisu::test
