#include "core/puzzles/cryptarithm/text/long_forms.h"

#include "core/language/tr.h"

#include <algorithm>

namespace huisu::cryptarithm {

namespace {

using Tiers = std::vector<Tier>;

/// How many places to the left of the first word each row ends. Nothing unless `partner` ends where the first
/// does, and every row on a place.
std::optional<std::vector<int>> shiftsOf(const Tier& first, const Tier& partner, const Tiers& rows) {
    const Tier& longest = first.places > partner.places ? first : partner;
    const qsizetype pitch = longest.places > 1 ? (longest.word.text.size() - 1) / (longest.places - 1) : 1;
    for (const auto& [measure, step] : {std::pair(&Edge::narrow, pitch), std::pair(&Edge::wide, pitch + 1)}) {
        std::vector<int> shifts;
        for (const Tier& row : rows) {
            if (const qsizetype gap = first.edge.*measure - row.edge.*measure; gap >= 0 && gap % step == 0)
                shifts.push_back(static_cast<int>(gap / step));
        }
        if (shifts.size() == rows.size() && first.edge.*measure == partner.edge.*measure)
            return shifts;
    }
    return std::nullopt;
}

/// The digit that each row belongs to, counted as the rows run. With fewer rows than digits, their shifts
/// tell.
Result<std::vector<int>> digitsOfRows(const Tiers& rows, const Tier& digits,
                                      std::optional<std::vector<int>> shifts, bool runsFromTheLeft) {
    const auto count = static_cast<int>(digits.places);
    if (std::ssize(rows) > count)
        return failure(
            rows[count].word.at(Tr::tr("there are more rows than %1 has digits").arg(digits.word.quoted())));
    std::vector<int> places;
    for (int row = 0; row < std::ssize(rows); ++row) {
        const int shift = shifts ? (*shifts)[row] : -count;
        const int place = std::ssize(rows) == count ? row : runsFromTheLeft ? count - 1 - shift : shift;
        if (place <= (places.empty() ? -1 : places.back()) || place >= count)
            return failure(rows[row].word.at(Tr::tr("%1 has more digits than there are rows, so each row "
                                                    "must end exactly under its own digit")
                                                 .arg(digits.word.quoted())));
        places.push_back(place);
    }
    return places;
}

bool isZeros(QStringView text) {
    return std::ranges::all_of(text, [](QChar c) { return c == u'0' || c.isSpace(); });
}

/// Some schools fill each shifted row up with zeros, and write a row of zeros for a digit 0.
std::vector<Token> withoutFillingZeros(const Tiers& rows, const Tier& product) {
    std::vector<Token> words;
    bool isFilled = true;
    for (const Tier& row : rows) {
        Token word = row.word;
        for (std::size_t zeros = words.size(); zeros > 0 && isFilled && !isZeros(word.text); --zeros) {
            isFilled = word.text.endsWith(u'0') && row.edge.narrow == product.edge.narrow;
            word.text = word.text.chopped(1).trimmed();
        }
        words.push_back(word);
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Token& word = isFilled ? words[index] : rows[index].word;
        words[index] = {isZeros(word.text) ? QStringView() : word.text, word.line, word.column};
    }
    return words;
}

/// A row that is left out has the place of the digits, for an error about it.
std::vector<Token> emptyWordsFor(const Tier& digits, const Spelling& rules) {
    return {rules.joints.size(), Token{{}, digits.word.line, digits.word.column}};
}

/// The divisor and the dividend of a row such as "12 ) 345".
std::optional<std::pair<Tier, Tier>> bracketIn(const Row& row) {
    const QStringView text = row.line.text;
    const auto at =
        std::ranges::find_if(text, [](QChar c) { return QStringView(u")|│⟌√").contains(c); }) - text.begin();
    if (at == text.size())
        return std::nullopt;
    const std::optional<Tier> divisor = tierOf({{row.line.number, text.first(at)}, 0, row.starsAreWorms});
    const std::optional<Tier> dividend = tierOf({row.line, at + 1, row.starsAreWorms});
    const bool isWhole =
        divisor && dividend && !divisor->hasSign() && !dividend->hasSign() && !text.contains(u'(');
    return isWhole ? std::optional(std::pair(*divisor, *dividend)) : std::nullopt;
}

/// What stands under a dividend: a multiple over a rule, and under the rule the next number to divide.
struct DivisionRows {
    Tiers multiples;
    Tiers results;
    std::size_t count = 0;

    explicit DivisionRows(Rows rows) {
        const auto tierAt = [&](std::size_t row) {
            return row < rows.size() ? tierOf(rows[row]) : std::nullopt;
        };
        while (count + 1 < rows.size() && rows[count + 1].isRule() && multiples.size() == results.size() &&
               (count == 0 || rows[count].follows(rows[count - 1]) == rows[1].follows(rows[0]))) {
            const std::optional<Tier> multiple = tierAt(count);
            if (!multiple || (multiple->before && signOf(*multiple->before) != Sign::Minus))
                return;
            multiples.push_back(*multiple);
            count += 2;
            if (const std::optional<Tier> result = tierAt(count);
                result && !result->hasSign() &&
                rows[count].follows(rows[count - 1]) == rows[1].follows(rows[0])) {
                results.push_back(*result);
                ++count;
            }
        }
    }
};

Result<Sum> divisionOf(const Tier& quotient, const Tier& divisor, const Tier& dividend,
                       const DivisionRows& rows, Spelling rules) {
    if (rows.results.size() < rows.multiples.size())
        return failure(rows.multiples.back().word.at(
            Tr::tr("the remainder is missing under the last rule; write 0 if there is none")));
    const std::optional<std::vector<int>> shifts = shiftsOf(dividend, quotient, rows.multiples);
    const auto places = digitsOfRows(rows.multiples, quotient, shifts, true);
    if (!places)
        return failure(places.error());
    rules.form = Form::Division;
    rules.joints = jointsOfLongForm(rules.form, static_cast<int>(quotient.places));
    std::vector<Token> words = emptyWordsFor(quotient, rules);
    for (std::size_t step = 0; step < places->size(); ++step) {
        const Tier& divided = step == 0 ? dividend : rows.results[step - 1];
        const Tier& multiple = rows.multiples[step];
        if (step > 0 && isZeros(multiple.word.text))
            continue;
        if (step > 0 && shifts && divided.edge.narrow != multiple.edge.narrow &&
            divided.edge.wide != multiple.edge.wide)
            return failure(
                divided.word.at(Tr::tr("this row must end in the same column as the one under it")));
        words[kDividend + 2 * (*places)[step]] = divided.word;
        words[kDividend + 2 * (*places)[step] + 1] = multiple.word;
    }
    words[kQuotient] = quotient.word;
    words[kDivisor] = divisor.word;
    words[kDividend] = dividend.word;
    words.back() = rows.results.back().word;
    return readWords(words, std::move(rules));
}

} // namespace

Found longMultiplicationOf(Rows rows, Spelling rules) {
    Tiers tiers;
    for (const Row& row : rows) {
        if (const std::optional<Tier> tier = row.isRule() ? std::nullopt : tierOf(row))
            tiers.push_back(*tier);
    }
    const Tier& multiplier = tiers[kMultiplier];
    const Tiers partials(tiers.begin() + kFirstPartialProduct, tiers.end() - 1);
    const auto places =
        digitsOfRows(partials, multiplier, shiftsOf(tiers.back(), tiers.front(), partials), false);
    if (!places)
        return {failure(places.error()), rows};
    rules.form = Form::Multiplication;
    rules.joints = jointsOfLongForm(rules.form, static_cast<int>(multiplier.places));
    std::vector<Token> words = emptyWordsFor(multiplier, rules);
    for (std::size_t row = 0; const Token& word : withoutFillingZeros(partials, tiers.back()))
        words[kFirstPartialProduct + (*places)[row++]] = word;
    words[kMultiplicand] = tiers[kMultiplicand].word;
    words[kMultiplier] = multiplier.word;
    words.back() = tiers.back().word;
    return {readWords(words, std::move(rules)), rows};
}

std::optional<Found> longDivisionAt(Rows rows, Spelling rules) {
    const std::size_t bracketRow = rows.size() > 1 && rows[1].isRule() ? 2 : 1;
    const auto bracket = bracketRow < rows.size() ? bracketIn(rows[bracketRow]) : std::nullopt;
    const std::optional<Tier> quotient = bracket ? tierOf(rows[0]) : std::nullopt;
    if (!quotient || quotient->hasSign() ||
        (bracketRow == 1 && quotient->edge.narrow != bracket->second.edge.narrow))
        return std::nullopt;
    const DivisionRows below(rows.subspan(bracketRow + 1));
    if (below.multiples.empty())
        return std::nullopt;
    return Found{divisionOf(*quotient, bracket->first, bracket->second, below, std::move(rules)),
                 rows.first(bracketRow + 1 + below.count)};
}

} // namespace huisu::cryptarithm
