#include "core/puzzles/cryptarithm/text/equation_reader.h"

#include "core/language/tr.h"

#include <algorithm>

namespace huisu::cryptarithm {

namespace {

/// The character at an index, and how many UTF-16 units it takes.
std::pair<char32_t, int> characterAt(QStringView text, qsizetype index) {
    if (text[index].isHighSurrogate() && index + 1 < text.size() && text[index + 1].isLowSurrogate())
        return {QChar::surrogateToUcs4(text[index], text[index + 1]), 2};
    return {text[index].unicode(), 1};
}

qsizetype endOfWord(QStringView text, qsizetype index) {
    while (index < text.size()) {
        const auto [character, units] = characterAt(text, index);
        if (!symbolFor(character))
            break;
        index += units;
    }
    return index;
}

bool isWrapping(const Lexeme& lexeme) {
    return lexeme.kind == Lexeme::Kind::Other && QStringView(u"\"'`()[]{},;.").contains(lexeme.token.text);
}

struct Operation {
    QStringView signs;
    const char* refusal;
};

constexpr std::array kOperations{
    Operation{u"*×·⋅∗✕xX", QT_TRANSLATE_NOOP("huisu::Tr", "multiplication (%1) is not supported, only sums")},
    Operation{u"/÷:∶⁄∕", QT_TRANSLATE_NOOP("huisu::Tr", "division (%1) is not supported, only sums")},
    Operation{u"-",
              QT_TRANSLATE_NOOP(
                  "huisu::Tr",
                  "subtraction (%1) is not supported, only sums; add the word on the other side instead")},
    Operation{u"^", QT_TRANSLATE_NOOP("huisu::Tr", "powers (%1) are not supported, only sums")},
    Operation{u"%", QT_TRANSLATE_NOOP("huisu::Tr", "remainders (%1) are not supported, only sums")},
    Operation{u"<>≤≥≠", QT_TRANSLATE_NOOP("huisu::Tr", "comparison (%1) is not supported, only =")}};

const Operation* operationOf(QChar sign) {
    const QChar plain = sign.decompositionTag() == QChar::Super ? u'^' : sign;
    const auto* found =
        std::ranges::find_if(kOperations, [&](const Operation& each) { return each.signs.contains(plain); });
    return found != kOperations.end() ? found : nullptr;
}

Lexeme::Kind kindOfSign(QChar sign) {
    if (sign == u'+' || sign == u'=')
        return sign == u'+' ? Lexeme::Kind::Plus : Lexeme::Kind::Equals;
    return operationOf(sign) != nullptr ? Lexeme::Kind::Operator : Lexeme::Kind::Other;
}

QString refusalOf(const Token& token) {
    if (const Operation* operation = operationOf(token.text.front()))
        return Tr::tr(operation->refusal).arg(token.text);
    if (token.text.front().isMark())
        return Tr::tr(
                   "%1 is a vowel sign or an accent, which may or may not have a digit of its own; write one "
                   "plain letter for each digit")
            .arg(token.quoted());
    return Tr::tr("%1 cannot stand in a sum").arg(token.quoted());
}

Result<std::u32string> symbolsOf(const Token& word) {
    std::u32string symbols;
    for (qsizetype index = 0; index < word.text.size();) {
        const auto [character, units] = characterAt(word.text, index);
        const std::optional<char32_t> symbol = symbolFor(character);
        if (!symbol && !word.text[index].isSpace()) {
            const Token stray{word.text.sliced(index, units), word.line,
                              word.column + static_cast<int>(index)};
            return failure(stray.at(Tr::tr("%1 is not a letter").arg(stray.quoted())));
        }
        if (symbol)
            symbols += *symbol;
        index += units;
    }
    return symbols;
}

/// The first word with which the sum passes a limit.
const Token& wordPastLimit(const std::vector<Token>& words, Spelling spelling) {
    while (spelling.words.size() > kMaxWords + 1)
        spelling.words.pop_back();
    do {
        spelling.words.pop_back();
    } while (!sumOf(spelling));
    return words[spelling.words.size()];
}

} // namespace

Statement lexemesOf(const Line& line, qsizetype from) {
    Statement lexemes;
    for (qsizetype index = from; index < line.text.size();) {
        const QChar first = line.text[index];
        Lexeme::Kind kind = Lexeme::Kind::Operand;
        qsizetype length = endOfWord(line.text, index) - index;
        if (length == 0) {
            kind = kindOfSign(first);
            length = line.text.sliced(index).startsWith(u"==") ? 2 : characterAt(line.text, index).second;
        }
        if (!first.isSpace())
            lexemes.push_back(
                {kind, {line.text.sliced(index, length), line.number, static_cast<int>(index) + 1}});
        index += length;
    }
    while (!lexemes.empty() && isWrapping(lexemes.back()))
        lexemes.pop_back();
    const auto isOpening = [](const Lexeme& lexeme) {
        return isWrapping(lexeme) && lexeme.token.text != u".";
    };
    lexemes.erase(lexemes.begin(), std::ranges::find_if_not(lexemes, isOpening));
    return lexemes;
}

bool contains(const Statement& statement, Lexeme::Kind kind) {
    return std::ranges::find(statement, kind, &Lexeme::kind) != statement.end();
}

bool isWordsAndSigns(const Statement& statement) {
    bool wantsWord = true;
    for (const Lexeme& lexeme : statement) {
        if (lexeme.kind == Lexeme::Kind::Other || (lexeme.kind == Lexeme::Kind::Operand) != wantsWord)
            return false;
        wantsWord = !wantsWord;
    }
    return !wantsWord;
}

Statement withSpacedWordsJoined(const Statement& statement) {
    Statement joined;
    qsizetype gap = 0;
    for (const Lexeme& lexeme : statement) {
        const QStringView text = lexeme.token.text;
        if (lexeme.kind == Lexeme::Kind::Operand && text.size() > 1)
            return statement;
        if (lexeme.kind != Lexeme::Kind::Operand || joined.empty() || joined.back().kind != lexeme.kind ||
            joined.back().token.line != lexeme.token.line) {
            joined.push_back(lexeme);
            continue;
        }
        QStringView& word = joined.back().token.text;
        if (const qsizetype before = std::exchange(gap, text.begin() - word.end());
            before != 0 && before != gap)
            return statement;
        word = {word.begin(), text.end()};
    }
    const auto isLone = [](const Lexeme& lexeme) {
        return lexeme.kind == Lexeme::Kind::Operand && lexeme.token.text.size() == 1;
    };
    return std::ranges::any_of(joined, isLone) ? statement : joined;
}

Result<Sum> readEquation(const Statement& statement, Spelling rules) {
    std::vector<Token> words;
    bool wantsWord = true;
    for (const auto& [kind, token] : statement) {
        if (kind == Lexeme::Kind::Other || kind == Lexeme::Kind::Operator)
            return failure(token.at(refusalOf(token)));
        if (wantsWord && kind != Lexeme::Kind::Operand)
            return failure(token.at(Tr::tr("a word is missing before %1").arg(token.quoted())));
        if (!wantsWord && kind == Lexeme::Kind::Operand)
            return failure(token.at(Tr::tr("+ or = is missing before %1").arg(token.quoted())));
        if (kind == Lexeme::Kind::Equals && rules.leftCount > 0)
            return failure(token.at(Tr::tr("a sum has only one =")));
        if (kind == Lexeme::Kind::Equals)
            rules.leftCount = static_cast<int>(words.size());
        if (wantsWord)
            words.push_back(token);
        wantsWord = !wantsWord;
    }
    const Token& last = statement.back().token;
    if (wantsWord)
        return failure(last.at(Tr::tr("a word is missing after %1").arg(last.quoted())));
    if (rules.leftCount == 0)
        return failure(last.at(Tr::tr("the sum has no =")));
    return readWords(words, std::move(rules));
}

Result<Sum> readWords(const std::vector<Token>& words, Spelling rules) {
    for (const Token& word : words) {
        auto symbols = symbolsOf(word);
        if (!symbols)
            return failure(symbols.error());
        rules.words.push_back(std::move(*symbols));
    }
    Result<Sum> sum = sumOf(rules);
    if (!sum)
        return failure(wordPastLimit(words, rules).at(sum.error().message));
    if (const std::vector<Flaw> flaws = flawsOf(*sum); !flaws.empty()) {
        const Token& word = words[flaws.front().word];
        return failure(flaws.front().message, word.line, word.column + std::max(flaws.front().place, 0));
    }
    return sum;
}

} // namespace huisu::cryptarithm
