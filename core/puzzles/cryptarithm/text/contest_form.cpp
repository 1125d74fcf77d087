#include "core/puzzles/cryptarithm/text/contest_form.h"

#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/text/doubts.h"

#include <algorithm>

namespace huisu::cryptarithm {

namespace {

constexpr std::size_t kContestWords = 3;

bool isLetters(const Token& token) {
    return std::ranges::all_of(token.text, [](QChar c) { return c.isLetter() || c.isSpace(); });
}

int lengthOf(const Token& word) {
    return static_cast<int>(std::ranges::count_if(word.text, [](QChar c) { return !c.isSpace(); }));
}

/// Whether it is so many letters, each one of that many first capitals.
bool isWordOfBase(const Token& word, int base) {
    return lengthOf(word) == base && std::ranges::all_of(word.text, [&](QChar c) {
               return c.isSpace() || (c.toUpper() >= u'A' && c.toUpper().unicode() < u'A' + base);
           });
}

std::vector<Token> tokensIn(const Row& row) {
    std::vector<Token> tokens = row.hasSign() ? std::vector<Token>() : tokensOf(row.line);
    std::erase_if(tokens, [&](const Token& token) { return token.column <= row.from; });
    return tokens;
}

/// Letters that are spread out are one word, unless the words have one letter.
std::vector<Token> wordsIn(const Row& row, int base) {
    const std::vector<Token> tokens = tokensIn(row);
    const Statement joined =
        tokens.size() > 1 && base > 1 ? withSpacedWordsJoined(row.lexemes()) : Statement();
    return joined.size() == 1 && isLetters(joined[0].token) ? std::vector{joined[0].token} : tokens;
}

/// A number alone, or with words that fit it or each other; "2004 contest" is a title.
bool startsContest(const std::vector<Token>& tokens) {
    const std::optional<int> base = tokens.empty() ? std::nullopt : tokens.front().number();
    if (!base || tokens.size() == 1)
        return base.has_value();
    const auto fits = [&](const Token& token) { return isLetters(token) && lengthOf(token) == *base; };
    const auto isLikeTheLast = [&](const Token& token) {
        return isLetters(token) && lengthOf(token) == lengthOf(tokens.back());
    };
    return std::ranges::any_of(tokens, fits) ||
           (tokens.size() == kContestWords + 1 &&
            std::all_of(tokens.begin() + 1, tokens.end(), isLikeTheLast));
}

Result<Sum> contestOf(const Token& number, const std::vector<Token>& words) {
    const int base = *number.number();
    if (base < 1 || base > kMaxContestBase)
        return failure(
            number.at(Tr::tr("N must be from 1 to %1, not %2").arg(kMaxContestBase).arg(number.quoted())));
    if (words.size() > kContestWords)
        return failure(words[kContestWords].at(Tr::tr("%1 is one word too many; the contest form has three")
                                                   .arg(words[kContestWords].quoted())));
    for (const Token& word : words) {
        if (lengthOf(word) != base)
            return failure(word.at(Tr::tr("%1 has %n letter(s), but N is %2", nullptr, lengthOf(word))
                                       .arg(word.quoted(), QString::number(base))));
    }
    if (words.size() < kContestWords)
        return failure((words.empty() ? number : words.back())
                           .at(Tr::tr("three words must follow N, but there are only %1").arg(words.size())));
    return readWords(words, {.form = Form::Contest});
}

/// Nobody's contest spreads its letters out, so that is less sure.
Claim claimOf(const Token& number, const std::vector<Token>& words, bool isWhole) {
    const auto fitting = std::ranges::count_if(
        words, [&](const Token& word) { return isLetters(word) && lengthOf(word) == number.number(); });
    if (std::ranges::any_of(words, [](const Token& word) { return lengthOf(word) != word.text.size(); }))
        return isWhole ? Claim::Likely : Claim::Guess;
    if (words.size() == kContestWords && std::ranges::all_of(words, isLetters) &&
        (fitting >= 2 || words.back().line - number.line >= std::ssize(words)))
        return Claim::Sure;
    return fitting > 0 && number.number() > 2 ? Claim::Guess : Claim::Trace;
}

} // namespace

std::vector<Found> contestsAt(Rows rows) {
    std::vector<Token> tokens = tokensIn(rows.front());
    if (!startsContest(tokens))
        return {};
    const int base = *tokens.front().number();
    std::size_t count = 1;
    for (; count < rows.size(); ++count) {
        const std::vector<Token> more = wordsIn(rows[count], base);
        const bool isFourth = more.size() == 1 && rows[count].follows(rows[count - 1]) &&
                              isWordOfBase(more[0], lengthOf(tokens.back()));
        const bool isComplete = tokens.size() % (kContestWords + 1) == 0;
        if (rows[count].hasSign() || (!more.empty() && more[0].number()) || (isComplete && !isFourth))
            break;
        tokens.insert(tokens.end(), more.begin(), more.end());
    }
    std::vector<Found> found;
    for (auto start = tokens.begin(); start != tokens.end() && tokens.size() > 1;) {
        const auto end = std::find_if(start + 1, tokens.end(),
                                      [](const Token& token) { return token.number().has_value(); });
        const std::vector<Token> words(start + 1, end);
        const Result<Sum> sum = contestOf(*start, words);
        found.push_back({sum, rows.first(count), claimOf(*start, words, sum.has_value())});
        start = end;
    }
    return found;
}

std::vector<Found> bareWordsAt(Rows rows, const Spelling& rules) {
    std::vector<Token> words;
    for (const Row& row : rows.first(std::min(rows.size(), kContestWords))) {
        const std::vector<Token> tokens = tokensIn(row);
        if (tokens.size() != 1 || !isLetters(tokens[0]))
            return {};
        words.push_back(tokens[0]);
    }
    if (words.size() < kContestWords)
        return {};
    const int longest = std::max(lengthOf(words[0]), lengthOf(words[1]));
    const bool areEqual = std::ranges::count(words, longest, lengthOf) == kContestWords;
    const bool areCapitals =
        std::ranges::all_of(words, [](const Token& word) { return word.text.toString().isUpper(); });
    if (!areEqual && !(areCapitals && lengthOf(words[2]) >= longest && lengthOf(words[2]) <= longest + 1))
        return {};

    const bool isContest =
        std::ranges::all_of(words, [&](const Token& word) { return isWordOfBase(word, longest); });
    Spelling spelling = rules;
    spelling.form = isContest ? Form::Contest : Form::Equation;
    const QString message = isContest
                                ? Tr::tr("the number N is missing before the three words")
                                : Tr::tr("these three words have no signs; for a sum, write %1 + %2 = %3")
                                      .arg(words[0].text, words[1].text, words[2].text);
    return {{failure(words[0].at(shortened(message, 400))),
             rows.first(kContestWords),
             isContest ? Claim::Likely : Claim::Guess,
             {offerOf({}, Tr::tr("As a sum"), readWords(words, spelling))}}};
}

} // namespace huisu::cryptarithm
