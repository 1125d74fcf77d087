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

/// Each side of an equation closes its own brackets, and each holds a sign.
void addBracketFlaws(const Sum& sum, std::vector<Flaw>& flaws) {
    int depth = 0;
    for (int index = 0; index < sum.wordCount(); ++index) {
        const Joint& joint = sum.joints[index];
        depth += joint.opens - joint.closes;
        const bool endsSide = index + 1 == sum.wordCount() || sum.joints[index + 1].startsSide();
        if (joint.opens > 0 && joint.closes > 0)
            flaws.push_back({Tr::tr("a bracket must hold more than one word"), index});
        else if (depth < 0 || (endsSide && depth > 0))
            flaws.push_back({Tr::tr("a bracket has no partner"), index});
        depth = endsSide ? 0 : std::max(depth, 0);
    }
}

/// The digit of the multiplier or the quotient that a row is there for; null while that word is empty.
const Place* digitOfRow(const Sum& sum, int index) {
    return placeInColumn(sum.word(sum.form == Form::Division ? kQuotient : kMultiplier), sum.shiftOf(index));
}

bool isOfZero(const Sum& sum, int index) {
    const Place* digit = digitOfRow(sum, index);
    return digit != nullptr && *digit == Place{Place::Kind::Digit, 0};
}

/// What is wrong with a row of a long form that is there, or is left out, for a digit that may be 0.
std::optional<QString> flawOfRow(const Sum& sum, int index) {
    if (!sum.word(index).empty())
        return isOfZero(sum, index)
                   ? std::optional(Tr::tr("a digit 0 has no row of its own; leave the row out"))
                   : std::nullopt;
    return isLeftOut(sum, index) ? std::nullopt
                                 : std::optional(Tr::tr("a row is missing; only a digit 0 has none"));
}

std::optional<QString> flawOfWord(const Sum& sum, int index) {
    if (sum.isRowOfLongForm(index))
        return flawOfRow(sum, index);
    if (sum.word(index).empty())
        return sum.isLong() ? Tr::tr("%1 is still empty").arg(nameOfWord(sum, index).phrase)
                            : Tr::tr("word %1 is still empty").arg(index + 1);
    if (sum.form == Form::Contest && std::ssize(sum.word(index)) != sum.base)
        return Tr::tr("word %1 is shorter than the others").arg(index + 1);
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

std::optional<Sign> signFor(char32_t typed) {
    constexpr std::array<std::pair<std::u32string_view, Sign>, 6> kSigns{{{U"+", Sign::Plus},
                                                                          {U"-−", Sign::Minus},
                                                                          {U"*×·⋅∗✕", Sign::Times},
                                                                          {U"/÷⁄∕", Sign::Over},
                                                                          {U"=", Sign::Equals},
                                                                          {U"&", Sign::And}}};
    const auto* found = std::ranges::find_if(
        kSigns, [&](const auto& each) { return each.first.find(typed) != std::u32string::npos; });
    return found != kSigns.end() ? std::optional(found->second) : std::nullopt;
}

Result<Sum> sumOf(const Spelling& spelling) {
    if (spelling.words.size() > kMaxWords)
        return failure(Tr::tr("a sum has at most %1 words").arg(kMaxWords));
    if (spelling.words.size() > kMaxFormulaWords && !isPlainSum(spelling.form, spelling.joints))
        return failure(Tr::tr("only a plain sum may have more than %1 words or rows").arg(kMaxFormulaWords));
    if (std::ranges::any_of(spelling.joints, [](const Joint& joint) {
            return std::max(joint.opens, joint.closes) > kMaxFormulaWords;
        }))
        return failure(Tr::tr("at most %1 brackets stand in a row").arg(kMaxFormulaWords));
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
    sum.joints = spelling.joints;
    sum.leftCount =
        static_cast<int>(std::ranges::find(sum.joints, Sign::Equals, &Joint::sign) - sum.joints.begin());
    int worms = 0;
    for (const std::u32string& symbols : spelling.words) {
        Word& word = sum.words.emplace_back();
        for (const char32_t symbol : symbols)
            word.push_back(placeFor(symbol, sum.letters, worms));
        if (sum.letterCount() > kMaxLetters)
            return failure(Tr::tr("a sum has at most %1 different letters").arg(kMaxLetters));
    }
    return sum;
}

Spelling spellingOf(const Sum& sum) {
    Spelling spelling{sum.form, sum.base, sum.leadingZeros, {}, sum.joints};
    for (int index = 0; index < sum.wordCount(); ++index) {
        std::u32string& symbols = spelling.words.emplace_back();
        for (const Place place : sum.word(index))
            symbols += symbolAt(sum, place);
    }
    return spelling;
}

std::vector<Flaw> flawsOf(const Sum& sum) {
    std::vector<Flaw> flaws;
    if (sum.form == Form::Contest && sum.joints != jointsOfSum(2, 3))
        flaws.push_back({Tr::tr("the contest form has two addends and one total"), sum.wordCount() - 1});
    for (int index = 0; index < sum.wordCount(); ++index) {
        const Word& word = sum.word(index);
        if (const auto message = flawOfWord(sum, index))
            flaws.push_back({*message, index});
        for (int place = 0; place < std::ssize(word); ++place) {
            if (const auto message = flawAt(sum, word[place]))
                flaws.push_back({*message, index, place});
        }
    }
    addBracketFlaws(sum, flaws);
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

QString marksBefore(const Joint& joint) {
    const QString sign = joint.sign == Sign::And ? "&&" : QString(QChar(static_cast<char>(joint.sign)));
    return (joint.sign == Sign::None ? QString() : sign + u' ') + QString(joint.opens, u'(');
}

QString marksAfter(const Joint& joint) {
    return {joint.closes, u')'};
}

QString typeset(QString marks) {
    return marks.replace(u'-', u'−').replace(u'*', u'×').replace(u'/', u'÷');
}

bool isLeftOut(const Sum& sum, int index) {
    if (!sum.isRowOfLongForm(index) || !sum.word(index).empty())
        return false;
    const bool isDivision = sum.form == Form::Division;
    const Place* digit = digitOfRow(sum, index);
    const bool mayBeZero = digit != nullptr && digit->kind != Place::Kind::Digit &&
                           digit != sum.word(isDivision ? kQuotient : kMultiplier).data();
    const int partner = sum.joints[index].sign == Sign::Minus ? index - 1 : index + 1;
    return isOfZero(sum, index) || (mayBeZero && (!isDivision || sum.word(partner).empty()));
}

WordName nameOfWord(const Sum& sum, int index) {
    const bool isLast = index + 1 == sum.wordCount();
    if (sum.form == Form::Multiplication && !sum.isRowOfLongForm(index)) {
        if (isLast)
            return {Tr::tr("product"), Tr::tr("the product")};
        return index == kMultiplicand ? WordName{Tr::tr("top number"), Tr::tr("the top number")}
                                      : WordName{Tr::tr("multiplier"), Tr::tr("the multiplier")};
    }
    if (sum.form == Form::Division && !sum.isRowOfLongForm(index)) {
        const std::array names{WordName{Tr::tr("quotient"), Tr::tr("the quotient")},
                               WordName{Tr::tr("divisor"), Tr::tr("the divisor")},
                               WordName{Tr::tr("dividend"), Tr::tr("the dividend")}};
        return isLast ? WordName{Tr::tr("remainder"), Tr::tr("the remainder")} : names[index];
    }
    int number = 1;
    for (int above = 0; above < index; ++above)
        number += !sum.isLong() || (sum.isRowOfLongForm(above) && !isLeftOut(sum, above)) ? 1 : 0;
    const QString row = Tr::tr("row %1").arg(number);
    return {row, row};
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
