#include "core/puzzles/cryptarithm/text/spelling.h"

#include "core/language/tr.h"

#include <QStringList>

#include <algorithm>

namespace huisu::cryptarithm {

namespace {

/// A digit above 9 has no symbol, since a to z are letters. It is spelled as worm-eaten, and given.
bool isSpelledAsWorm(Place place) {
    return place.kind == Place::Kind::Worm || (place.kind == Place::Kind::Digit && place.value > 9);
}

bool isShape(char32_t c) {
    return (c >= U'■' && c <= U'◿') || (c >= U'♠' && c <= U'♧') || (c >= U'⬛' && c <= U'⬯') ||
           std::u32string_view(U"★☆☐〇⭐⭕").find(c) != std::u32string::npos;
}

char32_t symbolAt(const Sum& sum, Place place) {
    if (place.kind == Place::Kind::Letter)
        return sum.letters[place.value];
    return isSpelledAsWorm(place) ? kWormMark : U'0' + place.value;
}

Place placeFor(char32_t symbol, std::u32string& letters, int& worms) {
    if (symbol == kWormMark)
        return {Place::Kind::Worm, worms++};
    if (symbol >= U'0' && symbol <= U'9')
        return {Place::Kind::Digit, static_cast<int>(symbol - U'0')};
    if (letters.find(symbol) == std::u32string::npos)
        letters += symbol;
    return {Place::Kind::Letter, static_cast<int>(letters.find(symbol))};
}

std::optional<QString> flawAt(const Sum& sum, Place place) {
    if (sum.form == Form::Contest && (place.kind != Place::Kind::Letter || place.value >= sum.base)) {
        return Tr::tr("\"%1\" is not one of the letters A to %2 of base %3")
            .arg(placeText(sum, place), letterText(sum, sum.base - 1), QString::number(sum.base));
    }
    if (place.kind == Place::Kind::Digit && place.value >= sum.base)
        return Tr::tr("there is no digit %1 in base %2").arg(place.value).arg(sum.base);
    return std::nullopt;
}

/// The letter "S", or the second worm-eaten place "?2".
std::optional<Place> placeNamed(const Sum& sum, const QString& name) {
    const std::u32string symbols = name.toStdU32String();
    if (symbols.starts_with(kWormMark)) {
        const int number = name.sliced(1).toInt();
        return number >= 1 && number <= sum.wormCount() ? std::optional(Place{Place::Kind::Worm, number - 1})
                                                        : std::nullopt;
    }
    const std::size_t letter =
        symbols.size() == 1 ? sum.letters.find(symbolFor(symbols[0]).value_or(0)) : std::u32string::npos;
    return letter != std::u32string::npos
               ? std::optional(Place{Place::Kind::Letter, static_cast<int>(letter)})
               : std::nullopt;
}

} // namespace

std::optional<char32_t> symbolFor(char32_t typed) {
    if (typed == kWormMark || typed == U'#' || typed == U'□')
        return kWormMark;
    if (typed >= U'0' && typed <= U'9')
        return typed;
    // Unicode gives the dotless ı the capital of i, and Turkish sums need both.
    if (typed == U'ı' || isShape(typed))
        return typed;
    // A raised letter is an exponent.
    const bool isLetter = QChar::isLetter(typed) && QChar::decompositionTag(typed) != QChar::Super;
    return isLetter ? std::optional(QChar::toUpper(typed)) : std::nullopt;
}

Result<Sum> sumOf(const Spelling& spelling) {
    if (spelling.words.size() > kMaxWords)
        return failure(Tr::tr("a sum has at most %1 words").arg(kMaxWords));
    int width = 1;
    for (const std::u32string& word : spelling.words)
        width = std::max(width, static_cast<int>(word.size()));
    const int longest = spelling.form == Form::Contest ? kMaxContestBase : kMaxPlaces;
    if (width > longest)
        return failure(Tr::tr("a word has at most %1 places").arg(longest));

    Sum sum{spelling.form, spelling.base, spelling.leadingZeros};
    if (spelling.form == Form::Contest) {
        sum = {Form::Contest, width, true};
        for (int letter = 0; letter < width; ++letter)
            sum.letters += static_cast<char32_t>(U'A' + letter);
    }
    int worms = 0;
    for (const std::u32string& symbols : spelling.words) {
        Word& word = (sum.wordCount() < spelling.leftCount ? sum.left : sum.right).emplace_back();
        for (const char32_t symbol : symbols)
            word.push_back(placeFor(symbol, sum.letters, worms));
        if (sum.letterCount() > kMaxLetters)
            return failure(Tr::tr("a sum has at most %1 different letters").arg(kMaxLetters));
    }
    return sum;
}

Spelling spellingOf(const Sum& sum) {
    Spelling spelling{sum.form, sum.base, sum.leadingZeros, {}, static_cast<int>(sum.left.size())};
    for (int index = 0; index < sum.wordCount(); ++index) {
        std::u32string& symbols = spelling.words.emplace_back();
        for (const Place place : sum.word(index))
            symbols += symbolAt(sum, place);
    }
    return spelling;
}

std::vector<Flaw> flawsOf(const Sum& sum) {
    std::vector<Flaw> flaws;
    if (sum.form == Form::Contest && (sum.left.size() != 2 || sum.right.size() != 1))
        flaws.push_back({Tr::tr("the contest form has two addends and one total"), sum.wordCount() - 1});
    for (int index = 0; index < sum.wordCount(); ++index) {
        const Word& word = sum.word(index);
        const auto length = static_cast<int>(word.size());
        if (length == 0)
            flaws.push_back({Tr::tr("word %1 is still empty").arg(index + 1), index});
        else if (sum.form == Form::Contest && length != sum.base)
            flaws.push_back({Tr::tr("word %1 is shorter than the others").arg(index + 1), index});
        for (int place = 0; place < length; ++place) {
            if (const auto message = flawAt(sum, word[place]))
                flaws.push_back({*message, index, place});
        }
    }
    return flaws;
}

Result<Sum> withGiven(Sum sum, const QString& list) {
    Filling given{std::vector(sum.letters.size(), kNoDigit), std::vector(sum.wormCount(), kNoDigit)};
    for (const QString& item : list.split(u',', Qt::SkipEmptyParts)) {
        const std::optional<Place> place = placeNamed(sum, item.section(u'=', 0, 0).trimmed());
        bool isNumber = false;
        const int digit = item.section(u'=', 1).toInt(&isNumber);
        if (!place || !isNumber || digit < 0 || digit >= sum.base)
            return failure(Tr::tr("\"%1\" does not give a letter of the sum one of its digits").arg(item));
        if (given.digitAt(*place) != kNoDigit)
            return failure(Tr::tr("\"%1\" gives a letter a second digit").arg(item));
        given.write(*place, digit);
    }
    sum.setGiven(given.letters);
    sum.fillWorms(given.worms);
    return sum;
}

QString givenText(const Sum& sum) {
    QStringList items;
    for (const auto& [letter, digit] : sum.given)
        items << letterText(sum, letter) + u'=' + QString::number(digit);
    int marks = 0;
    for (int index = 0; index < sum.wordCount(); ++index) {
        for (const Place place : sum.word(index)) {
            marks += isSpelledAsWorm(place) ? 1 : 0;
            if (isSpelledAsWorm(place) && place.kind == Place::Kind::Digit)
                items << QString("?%1=%2").arg(marks).arg(place.value);
        }
    }
    return items.join(u',');
}

QString letterText(const Sum& sum, int letter) {
    return QString::fromUcs4(&sum.letters[letter], 1);
}

QString placeText(const Sum& sum, Place place) {
    if (place.kind == Place::Kind::Digit)
        return QString::number(place.value);
    const char32_t symbol = symbolAt(sum, place);
    return QString::fromUcs4(&symbol, 1);
}

} // namespace huisu::cryptarithm
