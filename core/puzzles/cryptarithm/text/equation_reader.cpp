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

qsizetype endOfWord(QStringView text, qsizetype index, bool starsAreWorms) {
    while (index < text.size()) {
        const auto [character, units] = characterAt(text, index);
        if (!symbolFor(character) && !(starsAreWorms && character == U'*'))
            break;
        index += units;
    }
    return index;
}

bool isWrapping(const Lexeme& lexeme) {
    return lexeme.kind == Lexeme::Kind::Other && QStringView(u"\"'`()[]{},;.").contains(lexeme.token.text);
}

/// An operation that no cryptarithm may have.
struct Stranger {
    QStringView signs;
    const char* refusal;
};

constexpr std::array kStrangers{
    Stranger{u":∶", QT_TRANSLATE_NOOP("huisu::Tr", "%1 may end a title or divide; write / for a division")},
    Stranger{u"^", QT_TRANSLATE_NOOP("huisu::Tr", "powers (%1) are not supported")},
    Stranger{u"%", QT_TRANSLATE_NOOP("huisu::Tr", "remainders (%1) are supported only in a long division")},
    Stranger{u"<>≤≥≠", QT_TRANSLATE_NOOP("huisu::Tr", "comparison (%1) is not supported, only =")}};

const Stranger* strangerOf(QStringView sign) {
    const QChar plain =
        sign.front().decompositionTag() == QChar::Super || sign == u"**" ? u'^' : sign.front();
    const auto* found =
        std::ranges::find_if(kStrangers, [&](const Stranger& each) { return each.signs.contains(plain); });
    return found != kStrangers.end() ? found : nullptr;
}

/// As in "[ ]4", where they stand for a lost digit.
bool areEmptyBracketsInWord(const Statement& lexemes, Statement::const_iterator open,
                            Statement::const_iterator close) {
    const auto touch = [](const Lexeme& left, const Lexeme& right) {
        return left.token.text.end() == right.token.text.begin();
    };
    return close == open + 1 &&
           ((open != lexemes.begin() && open[-1].isWord() && touch(open[-1], *open)) ||
            (close + 1 != lexemes.end() && close[1].isWord() && touch(*close, close[1])));
}

/// A pair of brackets is part of the arithmetic if it holds a sign, but not the equals sign.
void findBrackets(Statement& lexemes) {
    const auto joins = [](const Lexeme& inside) { return signOf(inside) || inside.isX(); };
    const bool hasEquals = contains(lexemes, Lexeme::Kind::Equals);
    std::vector<Statement::iterator> open;
    for (auto lexeme = lexemes.begin(); lexeme != lexemes.end() && open.size() <= kMaxFormulaWords;
         ++lexeme) {
        if (lexeme->opens()) {
            open.push_back(lexeme);
        } else if (lexeme->kind == Lexeme::Kind::Equals) {
            open.clear();
        } else if (lexeme->closes() && !open.empty()) {
            if (lexeme - open.back() > 3 && std::any_of(open.back(), lexeme, joins))
                lexeme->kind = open.back()->kind = Lexeme::Kind::Bracket;
            else if (areEmptyBracketsInWord(lexemes, open.back(), lexeme) && hasEquals)
                lexeme->kind = open.back()->kind = Lexeme::Kind::Operator;
            open.pop_back();
        }
    }
}

/// A lone x between two words multiplies them, unless it may be one of letters that are spread out.
void findTimes(Statement& lexemes) {
    const auto isLong = [](const Lexeme& lexeme) { return lexeme.isWord() && lexeme.token.text.size() > 1; };
    const auto isSmall = [](const Lexeme& lexeme) {
        return lexeme.token.text.front().isLower() && lexeme.token.text != u"x";
    };
    const auto isValue = [](const Lexeme& lexeme) {
        return lexeme.isWord() || lexeme.kind == Lexeme::Kind::Bracket;
    };
    if (!contains(lexemes, Lexeme::Kind::Equals))
        return;
    const bool hasLongWords = std::ranges::any_of(lexemes, isLong);
    const bool hasSmallLetters = std::ranges::any_of(lexemes, isSmall);
    for (std::size_t index = 1; index + 1 < lexemes.size(); ++index) {
        const QStringView text = lexemes[index].token.text;
        if ((text == u"x" ? hasLongWords || !hasSmallLetters : text == u"X" && hasLongWords) &&
            isValue(lexemes[index - 1]) && isValue(lexemes[index + 1]))
            lexemes[index].kind = Lexeme::Kind::Operator;
    }
}

Lexeme::Kind kindOfSign(QStringView sign) {
    if (sign == u'+' || sign.front() == u'=')
        return sign == u'+' ? Lexeme::Kind::Plus : Lexeme::Kind::Equals;
    return signFor(sign.front().unicode()) || strangerOf(sign) != nullptr ? Lexeme::Kind::Operator
                                                                          : Lexeme::Kind::Other;
}

QString refusalOf(const Lexeme& lexeme) {
    const Token& token = lexeme.token;
    if (const Stranger* stranger = strangerOf(token.text))
        return Tr::tr(stranger->refusal).arg(token.text);
    if (lexeme.opens() || lexeme.closes())
        return lexeme.kind == Lexeme::Kind::Operator
                   ? Tr::tr("write ? or □ for a lost digit, not empty brackets")
                   : Tr::tr("%1 has no partner, or holds only one word").arg(token.quoted());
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
        const std::optional<char32_t> symbol = character == U'*' ? kWormMark : symbolFor(character);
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

/// Gathers the words of equations, and what joins them.
struct EquationReader {
    std::vector<Token> words;
    std::vector<Joint> joints{{}};
    bool hasEquals = false;

    [[nodiscard]] bool wantsWord() const { return words.size() < joints.size(); }

    /// Says why the lexeme cannot come next, if it cannot.
    std::optional<QString> take(const Lexeme& lexeme) {
        const auto& [kind, token] = lexeme;
        const std::optional<Sign> sign = signOf(lexeme);
        if (!sign && kind != Lexeme::Kind::Operand && kind != Lexeme::Kind::Bracket)
            return refusalOf(lexeme);
        if (wantsWord() != (lexeme.opens() || lexeme.isWord()))
            return (wantsWord() ? Tr::tr("a word is missing before %1")
                                : Tr::tr("+ or = is missing before %1"))
                .arg(token.quoted());
        if (sign == Sign::Equals && std::exchange(hasEquals, true))
            return Tr::tr("a sum has only one =; join two equations with &&");
        if (sign == Sign::And && !std::exchange(hasEquals, false))
            return Tr::tr("the sum has no =");
        if (sign)
            joints.push_back({*sign});
        else if (kind == Lexeme::Kind::Bracket)
            ++(lexeme.opens() ? joints.back().opens : joints.back().closes);
        else
            words.push_back(token);
        return std::nullopt;
    }
};

/// The first word with which the sum passes a limit.
const Token& wordPastLimit(const std::vector<Token>& words, Spelling spelling) {
    while (spelling.words.size() > kMaxWords + 1)
        spelling.words.pop_back();
    do {
        spelling.words.pop_back();
    } while (!spelling.words.empty() && !sumOf(spelling));
    return words[spelling.words.size()];
}

} // namespace

Statement lexemesOf(const Line& line, qsizetype from, bool starsAreWorms) {
    Statement lexemes;
    for (qsizetype index = from; index < line.text.size();) {
        const QStringView rest = line.text.sliced(index);
        const qsizetype word = endOfWord(rest, 0, starsAreWorms);
        const bool isDoubled = rest.startsWith(u"==") || rest.startsWith(u"&&") || rest.startsWith(u"**");
        const QStringView text = rest.first(word > 0 ? word : isDoubled ? 2 : characterAt(rest, 0).second);
        if (!text.front().isSpace())
            lexemes.push_back({word > 0 ? Lexeme::Kind::Operand : kindOfSign(text),
                               {text, line.number, static_cast<int>(index) + 1}});
        index += text.size();
    }
    findBrackets(lexemes);
    findTimes(lexemes);
    while (!lexemes.empty() && isWrapping(lexemes.back()))
        lexemes.pop_back();
    const auto isOpening = [](const Lexeme& lexeme) {
        return isWrapping(lexeme) && lexeme.token.text != u".";
    };
    lexemes.erase(lexemes.begin(), std::ranges::find_if_not(lexemes, isOpening));
    return lexemes;
}

std::optional<Sign> signOf(const Lexeme& lexeme) {
    if (lexeme.isWord() || lexeme.token.text == u"**")
        return std::nullopt;
    return lexeme.isX() ? Sign::Times : signFor(lexeme.token.text.front().unicode());
}

bool contains(const Statement& statement, Lexeme::Kind kind) {
    return std::ranges::find(statement, kind, &Lexeme::kind) != statement.end();
}

bool calculates(const Statement& statement) {
    return contains(statement, Lexeme::Kind::Plus) || contains(statement, Lexeme::Kind::Operator);
}

bool isWordsAndSigns(const Statement& statement) {
    bool wantsWord = true;
    for (const Lexeme& lexeme : statement) {
        if (lexeme.kind == Lexeme::Kind::Bracket)
            continue;
        if (lexeme.kind == Lexeme::Kind::Other || lexeme.isWord() != wantsWord)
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
        if (lexeme.isWord() && text.size() > 1)
            return statement;
        if (!lexeme.isWord() || joined.empty() || joined.back().kind != lexeme.kind ||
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
    const auto isLone = [](const Lexeme& lexeme) { return lexeme.isWord() && lexeme.token.text.size() == 1; };
    return std::ranges::any_of(joined, isLone) ? statement : joined;
}

Result<Sum> readEquation(const Statement& statement, Spelling rules) {
    EquationReader reader;
    for (const Lexeme& lexeme : statement) {
        if (const std::optional<QString> fault = reader.take(lexeme))
            return failure(lexeme.token.at(*fault));
    }
    const Token& last = statement.back().token;
    if (reader.wantsWord())
        return failure(last.at(Tr::tr("a word is missing after %1").arg(last.quoted())));
    if (!reader.hasEquals)
        return failure(last.at(Tr::tr("the sum has no =")));
    rules.joints = reader.joints;
    // Brackets around the lines of a broken sum only quote them.
    std::ranges::for_each(reader.joints, [](Joint& joint) { joint = {joint.sign}; });
    if (last.line != statement.front().token.line && isPlainSum(rules.form, reader.joints))
        rules.joints = reader.joints;
    return readWords(reader.words, std::move(rules));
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
