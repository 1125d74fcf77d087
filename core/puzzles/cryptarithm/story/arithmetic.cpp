#include "core/puzzles/cryptarithm/story/arithmetic.h"

#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/text/spelling.h"

namespace huisu::cryptarithm {

namespace {

constexpr int kMostTerms = 6;

QString signedText(int value) {
    return QString::number(value).replace(u'-', u'−');
}

QString spanText(Range range) {
    return range.isSingle() ? signedText(range.low) : signedText(range.low) + u'…' + signedText(range.high);
}

QString either(const QString& first, const QString& second) {
    return Tr::tr("%1 or %2").arg(first, second);
}

Range digitsOfOpen(const Sum& sum, const Position& position, const Word& word, const Place& place) {
    if (place.kind == Place::Kind::Letter && !position.candidates[place.value].isEmpty())
        return position.candidates[place.value].hull();
    return {&place == &word.front() && sum.bansLeadingZero(word) ? 1 : 0, sum.base - 1};
}

} // namespace

QString rangeText(Range range) {
    return range.high == range.low + 1 ? either(signedText(range.low), signedText(range.high))
                                       : spanText(range);
}

Arithmetic::Arithmetic(const Sum& sum, const Position& position, int column)
    : base_(sum.base), carryIn_(position.carries[column]), carryOut_(position.carries[column + 1]) {
    for (int row = 0; row < sum.wordCount(); ++row) {
        const Place* place = placeInColumn(sum.word(row), column);
        if (place == nullptr)
            continue;
        Side& side = sum.isOnLeft(row) ? left_ : right_;
        const int digit = position.filling.digitAt(*place);
        side.open += digit == kNoDigit ? 1 : 0;
        side.total = side.total +
                     (digit == kNoDigit ? digitsOfOpen(sum, position, sum.word(row), *place) : only(digit));
        if (side.terms.size() <= kMostTerms)
            side.terms << (digit == kNoDigit ? placeText(sum, *place) : QString::number(digit));
    }
}

Range Arithmetic::carryOut() const {
    return quotients(left_.total + carryIn_ + -1 * right_.total, base_) & carryOut_;
}

QString Arithmetic::addends() const {
    QStringList terms = left_.terms;
    if (terms.size() > kMostTerms)
        terms = terms.first(kMostTerms / 2) << "⋯";
    if (carryIn_ != only(0) || terms.isEmpty())
        terms << (carryIn_.isSingle() && carryIn_.low >= 0 ? rangeText(carryIn_)
                                                           : u'(' + rangeText(carryIn_) + u')');
    return terms.join(" + ");
}

QString Arithmetic::addition() const {
    const QString terms = addends();
    const QString total = rangeText(left_.total + carryIn_);
    return terms == total || terms == u'(' + total + u')' ? total : terms + " = " + total;
}

QString Arithmetic::wanted() const {
    // Of many possible carries, the two on either side of the total tell the story.
    const int nearest = floorDivide((left_.total + carryIn_).low - right_.total.low, base_);
    const int first = std::clamp(nearest, carryOut_.low, std::max(carryOut_.low, carryOut_.high - 1));
    const auto totalWith = [this](int carry) { return spanText(right_.total + only(carry * base_)); };
    return carryOut_.isSingle() ? totalWith(first) : either(totalWith(first), totalWith(first + 1));
}

QString Arithmetic::equation() const {
    return carryOut().isEmpty() ? addition() + " ≠ " + wanted() : addition();
}

} // namespace huisu::cryptarithm
