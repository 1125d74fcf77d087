#include "core/puzzles/cryptarithm/text/rows.h"

#include <QRegularExpression>

#include <algorithm>

namespace huisu::cryptarithm {

namespace {

/// # is a worm-eaten place too, so it starts a comment only where it is no part of a sum.
Line uncommented(Line line) {
    if (const qsizetype slashes = line.text.indexOf(u"//"); slashes >= 0)
        line.text.truncate(slashes);
    if (!line.text.contains(u'#'))
        return line;
    const Statement all = lexemesOf(line);
    for (std::size_t index = 1; index < all.size(); ++index) {
        if (all[index].token.text.startsWith(u'#') && all[index - 1].isWord()) {
            line.text.truncate(all[index].token.column - 1);
            break;
        }
    }
    if (!line.text.trimmed().startsWith(u'#'))
        return line;
    const Statement kept = lexemesOf(line);
    return isWordsAndSigns(kept) && contains(kept, Lexeme::Kind::Equals) ? line : Line{line.number, {}};
}

/// A colon ends a label, as in "Easy: A + B = C", unless it can be read as a division.
bool isDivision(QStringView text, qsizetype colon) {
    static const QRegularExpression oneCase("^([A-Z]+|[a-z]+)$");
    const Statement before = lexemesOf({0, text.first(colon)});
    const Statement after = lexemesOf({0, text}, colon + 1);
    if (before.empty())
        return true;
    const auto areWords = [](const Lexeme& first, const Lexeme& second) {
        return first.isWord() && second.isWord();
    };
    if (!contains(after, Lexeme::Kind::Equals) || text[colon - 1] == u'"' ||
        std::ranges::adjacent_find(before, areWords) != before.end())
        return false;
    if (!calculates(after) || text[colon - 1].isSpace())
        return true;
    return !text[colon + 1].isSpace() &&
           (before.back().token.text.toString() + after.front().token.text.toString()).contains(oneCase);
}

qsizetype endOfLabel(QStringView text) {
    const qsizetype from = endOfListNumber(text);
    const qsizetype colon = text.indexOf(u':');
    const bool isLabelled = colon >= 0 && !text.first(colon).contains(u'=') &&
                            !text.first(colon).contains(u'+') && !isDivision(text.sliced(from), colon - from);
    return isLabelled ? colon + 1 : from;
}

bool isEmphasised(const Row& row) {
    static const QRegularExpression title(R"(^\*+[^*=]*(\p{Ll}{2}|\p{Han}{2})[^*=]*\*+$)");
    return row.body().contains(title);
}

/// Whether a star stands where it can be neither a product's nor a power's.
bool hasStrayStar(const Row& row, bool isInColumns) {
    static const QRegularExpression power(R"(([\pL)]|\w )\*\* ?\d\b)");
    static const QRegularExpression stray(R"(\*\s*[-+=*/×÷)]|[-+=/×÷(]\s*\*|(^|\S)\*$|^\*\S.*=|=.*\*$)");
    static const QRegularExpression withinWord(R"(\w\s*\*)");
    if (!row.body().contains(u'*') || isEmphasised(row))
        return false;
    const QString text = row.body().toString().replace(power, "\\1");
    return text.contains(stray) || (isInColumns && text.contains(withinWord));
}

/// Without the ** that makes a whole equation bold in Markdown.
Row rowOf(Line line) {
    static const QRegularExpression bold(R"(^(\s*\*\*)([^*\s].*=.*[^*\s]\s*)\*\*\s*$)");
    const QRegularExpressionMatch match =
        line.text.contains(u"**") ? bold.match(line.text) : QRegularExpressionMatch();
    if (!match.hasMatch() || hasStrayStar({{line.number, match.capturedView(2)}}, false))
        return {line, endOfLabel(line.text)};
    line.text.truncate(match.capturedEnd(2));
    return {line, match.capturedStart(2) + endOfLabel(match.capturedView(2))};
}

/// In columns, one stray star makes all stars of the block worm-eaten places.
void findWormStars(std::span<Row> block) {
    const bool hasRule = std::ranges::any_of(block, &Row::isRule);
    const auto isInColumns = [&](const Row& row) { return hasRule && !row.body().contains(u'='); };
    // Stars alone are an ornament, unless they stand under a rule.
    static const QRegularExpression ornament(R"(^[*\s]+$)");
    const bool isStarred = std::ranges::any_of(block, [&](const Row& row) {
        return isInColumns(row) && hasStrayStar(row, true) &&
               (!row.body().contains(ornament) || (&row != block.data() && (&row)[-1].isRule()));
    });
    for (Row& row : block)
        row.starsAreWorms = row.body().contains(u'*') &&
                            (isInColumns(row) ? isStarred && !isEmphasised(row) : hasStrayStar(row, false));
}

/// In a long multiplication or division, # is a worm-eaten place at the start of a row too.
bool isLongFormOfHashes(std::span<const Line> block) {
    static const QRegularExpression sign(
        R"(^\s*[×xX*]\s*[#\d\p{Lu}]*#|^[\s#\d\p{Lu}]+\)[\s\d\p{Lu}]*#[\s#\d\p{Lu}]*$)");
    return std::ranges::any_of(
        block, [](const Line& line) { return line.text.contains(u'#') && line.text.contains(sign); });
}

} // namespace

QStringView Row::label() const {
    QStringView label = line.text.first(from).trimmed();
    label = label.sliced(label.startsWith(u"**") ? 2 : 0);
    return label.chopped(label.endsWith(u':') ? 1 : 0).trimmed();
}

bool Row::isRule() const {
    static const QRegularExpression rule(R"(^(\+ *)?┌?([-_=─━═―]{3,}|--|(- ){2,}-)(?(1)|( *\+)?)$)");
    return !body().isEmpty() && !body().front().isLetterOrNumber() && body().contains(rule);
}

qsizetype endOfListNumber(QStringView text) {
    static const QRegularExpression number(
        R"(^\s*(\(?\d+\)|\d+\.|\(?[a-z]\)(?= ))(?= |\pL|[?□△○☆].*=)|^\s*\d+,(?=\s*[\pL?□△○☆].*[+=]))");
    const QStringView start = text.trimmed();
    if (!start.isEmpty() && isCircledNumber(start.front()))
        return start.begin() - text.begin() + 1;
    return number.match(text).capturedLength();
}

std::vector<Row> rowsOf(const Text& text) {
    std::vector<Row> rows;
    static const QRegularExpression places(R"(^[-+×x*)\s#\d\p{Lu}]+$)");
    const std::vector<Line>& lines = text.lines();
    for (auto start = lines.begin(); start != lines.end();) {
        const auto end =
            std::find_if(start + 1, lines.end(), [](const Line& line) { return line.isBlank(); });
        const bool keepsHashes = isLongFormOfHashes({start, end});
        const std::size_t first = rows.size();
        for (; start != end; ++start) {
            if (const Line line = keepsHashes && start->text.contains(places) ? *start : uncommented(*start);
                !line.isBlank())
                rows.push_back(rowOf(line));
        }
        findWormStars(std::span(rows).subspan(first));
    }
    return rows;
}

} // namespace huisu::cryptarithm
