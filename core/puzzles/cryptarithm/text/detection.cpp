#include "core/puzzles/cryptarithm/text/reader.h"

#include "core/puzzles/cryptarithm/text/rows.h"

#include <algorithm>
#include <span>

namespace huisu::cryptarithm {

namespace {

/// Two words with an operator between them, on a line that is no markup.
bool isArithmetic(const Row& row) {
    if (row.body().startsWith(u'<'))
        return false;
    const Statement all = row.lexemes();
    for (std::size_t index = 1; index + 1 < all.size(); ++index) {
        if (all[index].kind == Lexeme::Kind::Plus && all[index - 1].kind == Lexeme::Kind::Operand &&
            all[index + 1].kind == Lexeme::Kind::Operand)
            return true;
    }
    return false;
}

/// Digits or dots in a row, as the other puzzles have them.
bool isRowOfCells(const Row& row) {
    const auto isCell = [](QChar c) { return c.isDigit() || c == u'.'; };
    return !row.body().contains(u'=') && std::ranges::count_if(row.body(), isCell) >= 2 &&
           std::ranges::none_of(row.body(), [](QChar c) { return c.isLetter(); });
}

bool holdsEquation(const std::vector<Row>& rows) {
    bool hasSetting = false;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Row& row = rows[index];
        if (!row.hasSign() || row.isRule())
            continue;
        const Statement all = row.lexemes();
        const bool hasEquals = contains(all, Lexeme::Kind::Equals);
        const bool isLastAddend = all.size() == 2 && all[0].kind == Lexeme::Kind::Plus &&
                                  all[1].kind == Lexeme::Kind::Operand && index + 1 < rows.size() &&
                                  (rows[index + 1].isRule() || rows[index + 1].hasSign());
        if (isLastAddend || (hasEquals && isArithmetic(row)))
            return true;
        hasSetting |= !row.body().startsWith(u'<') && contains(all, Lexeme::Kind::Operand) &&
                      (hasEquals || isWordsAndSigns(all));
    }
    // "level = 3" is an equation by itself, and a title over a grid.
    return hasSetting && std::ranges::none_of(rows, isRowOfCells);
}

/// The tokens from a row on, until there are enough to tell.
std::vector<Token> tokensFrom(const std::vector<Row>& rows, std::size_t index) {
    std::vector<Token> tokens;
    for (; index < rows.size() && tokens.size() < kContestWords + 2; ++index) {
        const std::vector<Token> more = rows[index].tokens();
        tokens.insert(tokens.end(), more.begin(), more.end());
    }
    return tokens;
}

bool startsContestForm(const std::vector<Token>& tokens, bool isFirst) {
    if (tokens.size() <= kContestWords || !tokens[0].number())
        return false;
    const std::span words = std::span(tokens).subspan(1, kContestWords);
    if (!std::ranges::all_of(words, isLetters))
        return false;
    if (tokens.size() == kContestWords + 1 && isFirst)
        return true;
    // A fourth word like the third makes it a picture of blocks, and "1 very hard grid" is a title.
    const auto fits = [&](const Token& word) { return word.text.size() == *tokens[0].number(); };
    if (tokens.size() > kContestWords + 1 &&
        isFourthWord(tokens[kContestWords + 1], words[2],
                     fits(words[2]) ? words[2].text.size() : kMaxContestBase))
        return false;
    const bool standAlone =
        tokens[0].line < words[0].line && words[0].line < words[1].line && words[1].line < words[2].line;
    return standAlone || std::ranges::count_if(words, fits) >= 2;
}

bool hasLetter(const Row& row) {
    return std::ranges::any_of(row.body(), [](QChar c) { return c.isLetter(); });
}

} // namespace

bool holdsSums(const Text& text) {
    const std::vector<Row> rows = rowsOf(text);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const bool wordsAreNear =
            hasLetter(rows[index]) || (index + 1 < rows.size() && hasLetter(rows[index + 1]));
        if (wordsAreNear && !rows[index].body().isEmpty() &&
            startsContestForm(tokensFrom(rows, index), index == 0))
            return true;
        if (hasLetter(rows[index]) && otherOperationAt(rows, index))
            return true;
    }
    return holdsEquation(rows);
}

} // namespace huisu::cryptarithm
