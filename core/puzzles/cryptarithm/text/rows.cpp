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
        if (all[index].token.text.startsWith(u'#') && all[index - 1].kind == Lexeme::Kind::Operand) {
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
        return first.kind == Lexeme::Kind::Operand && second.kind == Lexeme::Kind::Operand;
    };
    if (!contains(after, Lexeme::Kind::Equals) || text[colon - 1] == u'"' ||
        std::ranges::adjacent_find(before, areWords) != before.end())
        return false;
    if (!contains(after, Lexeme::Kind::Plus) || text[colon - 1].isSpace())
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

} // namespace

QStringView Row::label() const {
    const QStringView label = line.text.first(from);
    return label.chopped(label.endsWith(u':') ? 1 : 0).trimmed();
}

bool Row::isRule() const {
    static const QRegularExpression rule(R"(^(\+ *)?([-_=─━═―]{3,}|--|(- ){2,}-)(?(1)|( *\+)?)$)");
    return !body().isEmpty() && !body().front().isLetterOrNumber() && body().contains(rule);
}

qsizetype endOfListNumber(QStringView text) {
    static const QRegularExpression number(R"(^\s*(\(?\d+\)|\d+\.)(?= |\pL)|^\s*\d+,(?=\s*\pL.*\+))");
    const QStringView start = text.trimmed();
    if (!start.isEmpty() && isCircledNumber(start.front()))
        return start.begin() - text.begin() + 1;
    return number.match(text).capturedLength();
}

std::vector<Row> rowsOf(const Text& text) {
    std::vector<Row> rows;
    for (const Line& whole : text.lines()) {
        if (const Line line = uncommented(whole); !line.isBlank())
            rows.push_back({line, endOfLabel(line.text)});
    }
    return rows;
}

} // namespace huisu::cryptarithm
