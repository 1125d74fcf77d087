#include "core/puzzles/cryptarithm/story/formula/wording.h"

#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/text/spelling.h"

#include <ranges>

namespace huisu::cryptarithm::formula {

namespace {

constexpr qsizetype kLongestExpression = 80;

/// A word of an equation is its own name, unless it is only holes and digits.
QString phraseOfWord(const Sum& sum, int index) {
    const Word& word = sum.word(index);
    const auto has = [&](Place::Kind kind) {
        return std::ranges::find(word, kind, &Place::kind) != word.end();
    };
    if (sum.isLong() || (has(Place::Kind::Worm) && !has(Place::Kind::Letter)))
        return nameOfWord(sum, index).phrase;
    return QString::fromStdU32String(spellingOf(sum).words[index]);
}

QString nameOfPart(const Sum& sum, const Part& part) {
    const auto length = static_cast<int>(sum.word(part.word).size());
    const bool isAtStart = part.column + part.length >= length;
    QString word = phraseOfWord(sum, part.word);
    if (part.length == length)
        return word;
    if (sum.isRowOfLongForm(part.word) && part.column > 0 && part.length != 1)
        return Tr::tr("the difference in %1").arg(word);
    if (part.length != 1)
        return (isAtStart          ? Tr::tr("the start of %1")
                : part.column == 0 ? Tr::tr("the end of %1")
                                   : Tr::tr("the middle of %1"))
            .arg(word);
    if (isAtStart || part.column == 0)
        return (isAtStart ? Tr::tr("the first digit of %1") : Tr::tr("the last digit of %1")).arg(word);
    if (sum.base == 10 && part.column <= 2)
        return (part.column == 1 ? Tr::tr("the tens digit of %1") : Tr::tr("the hundreds digit of %1"))
            .arg(word);
    return Tr::tr("digit %1 from the left of %2").arg(length - part.column).arg(word);
}

} // namespace

Wording::Operation Wording::operationFor(int law, int number) const {
    const Law& own = plan.laws[law];
    const int other = number == own.whole() ? own.part() : own.whole();
    if (own.kind == Law::Kind::Same)
        return {other};
    if (number == own.whole())
        return {own.part(), own.multiplies() ? u'×' : u'+', own.second};
    return {own.whole(), own.multiplies() ? u'÷' : u'−', number == own.second ? own.part() : own.second};
}

int Wording::makerOf(int number, int except) const {
    for (int law = 0; law < std::ssize(plan.laws) && !plan.numbers[number].isWritten(); ++law) {
        if (law != except && plan.laws[law].hasResult() && plan.laws[law].result == number)
            return law;
    }
    return -1;
}

QString Wording::numeral(const Wide& value, int leastPlaces) const {
    QString text;
    for (Wide rest = abs(value); rest > 0; rest /= sum.base)
        text.prepend(QString::number(static_cast<int>(rest % sum.base), kMaxBase));
    return (value < 0 ? "−" : "") + shortened(text.rightJustified(leastPlaces, u'0'), kLongestExpression);
}

QString Wording::range(const Bounds<Wide>& bounds) const {
    return bounds.isSingle() ? numeral(bounds.low)
                             : Tr::tr("from %1 to %2").arg(numeral(bounds.low), numeral(bounds.high));
}

QString Wording::name(int number) const {
    if (plan.numbers[number].isWritten())
        return nameOfPart(sum, plan.numbers[number]);
    const auto [first, sign, second] = operationFor(makerOf(number), number);
    return shortened(QString("(%1 %2 %3)").arg(name(first), sign, name(second)), kLongestExpression);
}

QString Wording::pattern(int number) const {
    if (!plan.numbers[number].isWritten()) {
        const Bounds<Wide> bounds = state.boundsOf(number);
        return bounds.isSingle() ? numeral(bounds.low)
                                 : u'(' + pattern(operationFor(makerOf(number), number)) + u')';
    }
    QString text;
    for (const int slot : std::views::reverse(plan.slotsOf[number]))
        text += state.digits[slot].isSingle() ? numeral(state.digits[slot].lowest())
                                              : placeText(sum, plan.placeOf(slot));
    return text.isEmpty() ? numeral(0) : text;
}

QString Wording::pattern(const Operation& operation) const {
    const auto& [first, sign, second] = operation;
    return sign.isNull() ? pattern(first)
                         : shortened(QString("%1 %2 %3").arg(pattern(first), sign, pattern(second)),
                                     2 * kLongestExpression);
}

QString Wording::subject(const Operation& operation) const {
    const auto& [first, sign, second] = operation;
    if (!sum.isLong())
        return pattern(operation);
    return capitalised(sign.isNull() ? name(first)
                                     : QString("%1 %2 %3").arg(name(first), sign, name(second)));
}

Bounds<Wide> Wording::boundsOfDigits(int number) const {
    Bounds<Wide> bounds;
    for (const int slot : std::views::reverse(plan.slotsOf[number]))
        bounds = {bounds.low * sum.base + state.digits[slot].lowest(),
                  bounds.high * sum.base + state.digits[slot].highest()};
    return bounds;
}

std::vector<Part> Wording::partsOf(int law, int places) const {
    std::vector<Part> parts;
    const Law& own = plan.laws[law];
    for (const int number : {own.first, own.second, own.result}) {
        addParts(number, places, parts);
        if (const int maker = makerOf(number, law); number == own.result && maker >= 0) {
            addParts(plan.laws[maker].first, places, parts);
            addParts(plan.laws[maker].second, places, parts);
        }
    }
    return parts;
}

void Wording::addParts(int number, int places, std::vector<Part>& parts) const {
    Part part = plan.numbers[number];
    part.length = std::min(part.length, places);
    if (part.length > 0 && std::ranges::find(parts, part) == parts.end())
        parts.push_back(part);
    if (const int maker = makerOf(number); maker >= 0) {
        addParts(plan.laws[maker].first, places, parts);
        addParts(plan.laws[maker].second, places, parts);
    }
}

QString nameOfPlace(const Sum& sum, Place place) {
    for (int index = 0; index < sum.wordCount() && place.kind == Place::Kind::Worm; ++index) {
        const Word& word = sum.word(index);
        if (const auto found = std::find(word.rbegin(), word.rend(), place); found != word.rend())
            return nameOfPart(sum, {index, static_cast<int>(found - word.rbegin()), 1});
    }
    return placeText(sum, place);
}

QString capitalised(QString sentence) {
    // The dotless ı is a letter of its own, and a to z in a numeral are digits.
    if (sentence.size() > 2 && sentence[0].unicode() < 0x80 && sentence[1].isLower())
        sentence[0] = sentence[0].toUpper();
    return sentence;
}

} // namespace huisu::cryptarithm::formula
