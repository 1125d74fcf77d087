#include "core/puzzles/cryptarithm/story/arithmetic.h"

#include "core/contract/phrases.h"
#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/text/spelling.h"

namespace huisu::cryptarithm {

namespace {

constexpr int kMostTerms = 6;

Range digitsOfOpen(const Sum& sum, const Position& position, const Word& word, const Place& place) {
    if (place.kind == Place::Kind::Letter && !position.candidates[place.value].isEmpty())
        return position.candidates[place.value].hull();
    return {&place == &word.front() && sum.bansLeadingZero(word) ? 1 : 0, sum.base - 1};
}

QString sumOfTerms(QStringList terms) {
    if (terms.size() > kMostTerms)
        terms = terms.first(kMostTerms / 2) << "⋯";
    return terms.join(" + ");
}

} // namespace

QString signedText(std::int64_t value) {
    return QString::number(value).replace(u'-', u'−');
}

QString rangeText(Range range) {
    if (range.isSingle())
        return signedText(range.low);
    const QStringList ends{signedText(range.low), signedText(range.high)};
    return range.high == range.low + 1 ? anyOf(ends) : Tr::tr("%1 to %2").arg(ends[0], ends[1]);
}

QString digitsText(SmallSet digits) {
    if (digits.size() > 3 && digits == SmallSet::within(digits.hull()))
        return rangeText(digits.hull());
    QStringList items;
    for (const int digit : digits)
        items << QString::number(digit);
    return anyOf(items);
}

Arithmetic::Arithmetic(const Sum& sum, const Position& position, int column)
    : base_(sum.base),
      column_(column),
      isTop_(column + 2 == std::ssize(position.carries)),
      carryIn_(position.carries[column]),
      carryOut_(position.carries[column + 1]) {
    for (int row = 0; row < sum.wordCount(); ++row) {
        const Place* place = placeInColumn(sum.word(row), column);
        if (place == nullptr)
            continue;
        Side& side = sum.isOnLeft(row) ? left_ : right_;
        const int digit = position.filling.digitAt(*place);
        const bool isLetter = place->kind == Place::Kind::Letter;
        const Range digits =
            digit == kNoDigit ? digitsOfOpen(sum, position, sum.word(row), *place) : only(digit);
        side.open += digit == kNoDigit ? 1 : 0;
        side.total = side.total + digits;
        if (digit == kNoDigit && isLetter)
            openLetters_ |= SmallSet::of(place->value);
        if (side.terms.size() > kMostTerms)
            continue;
        side.terms << (digit == kNoDigit ? placeText(sum, *place) : QString::number(digit));
        side.named << (isLetter && digit != kNoDigit ? placeText(sum, *place) + " = " : QString()) +
                          side.terms.back();
        side.least << QString::number(digits.low);
        side.greatest << QString::number(digits.high);
    }
}

Range Arithmetic::carryOutWith(Range carryIn) const {
    return quotients(left_.total + carryIn + -1 * right_.total, base_) & carryOut_;
}

bool Arithmetic::isPlain() const {
    return left_.open == 0 && right_.terms.size() <= 1 && carryIn_.low >= 0 &&
           carryIn_.high - carryIn_.low <= 2;
}

QString Arithmetic::added(QStringList terms, Range carry) const {
    QString addends = sumOfTerms(std::move(terms));
    if (carryIn_ == only(0) && !addends.isEmpty())
        return addends;
    const QString carried =
        (carry.isSingle() ? Tr::tr("%1 (carry)") : Tr::tr("the carry (%1)")).arg(rangeText(carry));
    return addends.isEmpty() ? carried : addends + " + " + carried;
}

QString Arithmetic::working(int carry) const {
    const int total = left_.total.low + carry;
    QString text = added(left_.terms, only(carry));
    if (left_.terms.size() + (carryIn_ == only(0) ? 0 : 1) > 1)
        text += " = " + QString::number(total);
    else
        text = Tr::tr("there is only %1 to add").arg(text);
    if (total < base_)
        return Tr::tr("%1: write %2").arg(text).arg(total);
    if (base_ != 10)
        text += QString(" = %1 × %2 + %3").arg(total / base_).arg(base_).arg(total % base_);
    return Tr::tr("%1: write %2, carry %3").arg(text).arg(total % base_).arg(total / base_);
}

QString Arithmetic::equation() const {
    if (isPlain() && carryIn_.isSingle())
        return working(carryIn_.low);
    const QString addends = added(left_.terms, carryIn_);
    return left_.open == 0 && carryIn_.isSingle()
               ? addends + " = " + signedText(left_.total.low + carryIn_.low)
               : addends;
}

QString Arithmetic::statement() const {
    const QString form = right_.terms.size() > 1
                             ? Tr::tr("Column %1 adds %2 above the line, and %3 below it.")
                             : Tr::tr("Column %1 adds %2, and the answer has %3 there.");
    return form.arg(QString::number(column_ + 1), added(left_.terms, carryIn_),
                    right_.terms.size() > 1 ? sumOfTerms(right_.terms)
                                            : right_.named.value(0, Tr::tr("no digit")));
}

QStringList Arithmetic::workings() const {
    if (!isPlain())
        return {statement()};
    QStringList lines;
    for (int carry = carryIn_.low; carry <= carryIn_.high; ++carry) {
        if (!carryOutWith(only(carry)).isEmpty())
            lines << working(carry);
    }
    return lines;
}

bool Arithmetic::digitFits() const {
    return !quotients(left_.total + carryIn_ + -1 * right_.total, base_).isEmpty();
}

QString Arithmetic::objection() const {
    if (digitFits())
        return isTop_
                   ? Tr::tr("But this is the leftmost column, so it may carry nothing.")
                   : Tr::tr("But column %1 needs a carry of %2.").arg(column_ + 2).arg(rangeText(carryOut_));
    if (right_.open > 0)
        return Tr::tr("But the answer's %1 can only be %2.")
            .arg(right_.terms.front(), rangeText(right_.total));
    return Tr::tr("But the answer has %1 there.").arg(right_.named.value(0, Tr::tr("no digit")));
}

QString Arithmetic::demand() const {
    // Of many possible carries, the two on either side of the total tell the story.
    const int nearest = floorDivide((left_.total + carryIn_).low - right_.total.low, base_);
    const int first = std::clamp(nearest, carryOut_.low, std::max(carryOut_.low, carryOut_.high - 1));
    QStringList totals;
    for (int carry = first; carry <= std::min(first + 1, carryOut_.high); ++carry)
        totals << Tr::tr("%1 (carrying %2)")
                      .arg(rangeText(right_.total + only(carry * base_)), signedText(carry));
    return Tr::tr("To give %1 below the line, it must make %2.").arg(rangeText(right_.total), anyOf(totals));
}

QStringList Arithmetic::comparison() const {
    QStringList lines;
    if (isPlain() && carryOut().isEmpty()) {
        for (int carry = carryIn_.low; carry <= carryIn_.high; ++carry)
            lines << working(carry);
        return lines << objection();
    }
    const Range total = left_.total + carryIn_;
    const auto worked = [this](const QStringList& digits, int carry, int result) {
        const QString addends = added(digits, only(carry));
        return addends.contains(u'+') ? addends + " = " + signedText(result) : signedText(result);
    };
    const QString least = worked(left_.least, carryIn_.low, total.low);
    const QString greatest = worked(left_.greatest, carryIn_.high, total.high);
    return {statement(),
            total.isSingle() ? Tr::tr("That makes %1.").arg(least)
                             : Tr::tr("That makes at least %1, and at most %2.").arg(least, greatest),
            demand()};
}

} // namespace huisu::cryptarithm
