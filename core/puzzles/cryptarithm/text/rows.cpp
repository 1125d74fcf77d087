#include "core/puzzles/cryptarithm/text/rows.h"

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

/// Whether two words are Latin letters, all in one case.
bool areWrittenAlike(QStringView first, QStringView second) {
    const auto allIn = [&](char16_t low, char16_t high) {
        const auto isIn = [&](QChar c) { return c >= low && c <= high; };
        return std::ranges::all_of(first, isIn) && std::ranges::all_of(second, isIn);
    };
    return allIn(u'A', u'Z') || allIn(u'a', u'z');
}

/// A colon ends a label, as in "Easy: A + B = C", unless it can be read as a division.
bool isDivision(QStringView text, qsizetype colon) {
    const Statement before = lexemesOf({0, text.first(colon)});
    const Statement after = lexemesOf({0, text}, colon + 1);
    if (before.empty())
        return true;
    const auto areWords = [](const Lexeme& first, const Lexeme& second) {
        return first.kind == Lexeme::Kind::Operand && second.kind == Lexeme::Kind::Operand;
    };
    if (!contains(after, Lexeme::Kind::Equals) ||
        std::ranges::adjacent_find(before, areWords) != before.end())
        return false;
    if (!contains(after, Lexeme::Kind::Plus) || text[colon - 1].isSpace())
        return true;
    return !text[colon + 1].isSpace() && areWrittenAlike(before.back().token.text, after.front().token.text);
}

qsizetype endOfLabel(QStringView text) {
    const auto* start = std::ranges::find_if_not(text, [](QChar c) { return c.isSpace(); });
    const auto* end = std::find_if_not(start, text.end(), [](QChar c) { return c.isDigit(); });
    const QStringView rest(end, text.end());
    const bool isNumbered = end != start && (rest.startsWith(u". ") || rest.startsWith(u") "));
    const qsizetype from = isNumbered ? end - text.begin() + 1 : 0;

    const qsizetype colon = text.indexOf(u':');
    const bool isLabelled = colon >= 0 && !text.first(colon).contains(u'=') &&
                            !text.first(colon).contains(u'+') && !isDivision(text.sliced(from), colon - from);
    return isLabelled ? colon + 1 : from;
}

} // namespace

bool Row::isRule() const {
    const auto isStroke = [](QChar c) { return QStringView(u"-_=─━").contains(c); };
    return body().size() > 2 && std::ranges::all_of(body(), isStroke);
}

std::vector<Token> Row::tokens() const {
    std::vector<Token> all = tokensOf(line);
    std::erase_if(all, [this](const Token& token) { return token.column <= from; });
    return all;
}

std::vector<Row> rowsOf(const Text& text) {
    std::vector<Row> rows;
    for (const Line& whole : text.lines()) {
        if (const Line line = uncommented(whole); !line.isBlank())
            rows.push_back({line, endOfLabel(line.text)});
    }
    return rows;
}

bool isLetters(const Token& token) {
    return std::ranges::all_of(token.text, [](QChar c) { return c.isLetter(); });
}

bool isFourthWord(const Token& token, const Token& third, qsizetype capitals) {
    const auto isCapital = [&](QChar c) {
        return c.toUpper() >= u'A' && c.toUpper().unicode() < u'A' + capitals;
    };
    return token.line == third.line + 1 && token.text.size() == third.text.size() &&
           std::ranges::all_of(token.text, isCapital);
}

} // namespace huisu::cryptarithm
