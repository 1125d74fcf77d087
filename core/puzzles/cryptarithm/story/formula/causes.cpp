#include "core/contract/phrases.h"
#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/story/arithmetic.h"
#include "core/puzzles/cryptarithm/story/formula/story.h"
#include "core/puzzles/cryptarithm/story/formula/wording.h"
#include "core/puzzles/cryptarithm/text/spelling.h"

namespace huisu::cryptarithm::formula {

namespace {

/// Tells one cause, from the state in which it showed: as a failure, or with the state after it as a
/// deduction.
class CauseTeller {
public:
    CauseTeller(const Wording& words, const Cause& cause, const State* after)
        : words_(words),
          sum_(words.sum),
          plan_(words.plan),
          state_(words.state),
          cause_(cause),
          after_(after) {}

    [[nodiscard]] Finding tell() const {
        Finding finding = byKind();
        finding.sentence = capitalised(finding.sentence);
        finding.marks.tone = after_ == nullptr ? Marks::Tone::Fault : Marks::Tone::Focus;
        if (cause_.law >= 0) {
            const bool isAboutEnding =
                cause_.kind == Cause::Kind::LastDigits || cause_.kind == Cause::Kind::LastPlace;
            const int places = cause_.ending.places + (cause_.kind == Cause::Kind::LastPlace ? 1 : 0);
            finding.marks.parts = words_.partsOf(cause_.law, isAboutEnding ? places : kMaxPlaces);
        }
        return finding;
    }

private:
    [[nodiscard]] Finding byKind() const {
        if (cause_.law >= 0 && !plan_.laws[cause_.law].hasResult())
            return plan_.laws[cause_.law].kind == Law::Kind::Less ? remainder() : zero();
        switch (cause_.kind) {
        case Cause::Kind::Size: return size();
        case Cause::Kind::Value: return value();
        case Cause::Kind::LastDigits: return lastDigits();
        case Cause::Kind::LastPlace: return lastPlace();
        case Cause::Kind::FirstPlace: return firstPlace();
        case Cause::Kind::Taken: return aboutSlot({Tr::tr("The other letters have taken them all.")});
        case Cause::Kind::LeadingZero:
            return {Tr::tr("A word starts with 0, and leading zeros are not allowed.")};
        default: return tooManyLetters(sum_);
        }
    }

    [[nodiscard]] QString name() const { return words_.name(cause_.number); }
    [[nodiscard]] bool isWritten() const { return plan_.numbers[cause_.number].isWritten(); }
    [[nodiscard]] Wording::Operation operation() const {
        return words_.operationFor(cause_.law, cause_.number);
    }
    [[nodiscard]] std::optional<Bounds<Wide>> madeBy(int law) const {
        return boundsBy<Wide>(plan_.laws[law], cause_.number,
                              [this](int number) { return state_.boundsOf(number); });
    }

    [[nodiscard]] bool isKnown(const Wording::Operation& operation) const {
        return state_.boundsOf(operation.first).isSingle() && state_.boundsOf(operation.second).isSingle();
    }

    /// What earlier steps have found of the operands, beyond what the board shows.
    [[nodiscard]] QStringList premises(const Wording::Operation& operation) const {
        QStringList lines;
        for (const int number :
             {operation.first, operation.sign.isNull() ? operation.first : operation.second}) {
            const Bounds<Wide> bounds = state_.boundsOf(number);
            if (!plan_.numbers[number].isWritten())
                lines << Tr::tr("%1 is %2.")
                             .arg(words_.pattern(words_.operationFor(words_.makerOf(number), number)),
                                  words_.range(bounds));
            else if ((bounds & words_.boundsOfDigits(number)) != words_.boundsOfDigits(number))
                lines
                    << Tr::tr("So far, %1 is known to be %2.").arg(words_.name(number), words_.range(bounds));
        }
        lines.removeDuplicates();
        return lines;
    }

    /// "105 × 7 = 735" for one end of what an operation can make, or only "735" where no two ends give it.
    [[nodiscard]] QString workedEnd(const Wording::Operation& operation, const Wide& end,
                                    bool isLeast) const {
        const auto [first, sign, second] = operation;
        const Bounds<Wide> left = state_.boundsOf(first);
        const Bounds<Wide> right = state_.boundsOf(second);
        const Wide x = isLeast ? left.low : left.high;
        const Wide y = isLeast == (sign == u'+' || sign == u'×') ? right.low : right.high;
        if (sign.isNull() || (sign == u'÷' && y <= 0) ||
            (sign != u'+' && sign != u'−' && (left.low < 0 || right.low < 0)))
            return words_.numeral(end);
        if (sign != u'÷')
            return worked(x, sign, y);
        const QString form = x % y == 0 ? "%1 ÷ %2 = %3"
                             : isLeast  ? Tr::tr("%1 ÷ %2, rounded up to %3")
                                        : Tr::tr("%1 ÷ %2, rounded down to %3");
        return form.arg(words_.numeral(x), words_.numeral(y), words_.numeral(end));
    }

    /// Tells the ends of what a law makes that lie inside or beyond the number's own bounds.
    [[nodiscard]] QStringList reach(int law, const Bounds<Wide>& made, const Bounds<Wide>& own) const {
        const Wording::Operation by = words_.operationFor(law, cause_.number);
        QStringList lines = premises(by);
        if (made.isSingle() && by.sign.isNull())
            return lines << (sum_.isLong() ? Tr::tr("What is brought down is %1.")
                                           : Tr::tr("The other side is %1."))
                                .arg(words_.numeral(made.low));
        if (isKnown(by) && workedEnd(by, made.low, true).contains(u'='))
            return lines << Tr::tr("%1.").arg(workedEnd(by, made.low, true));
        if (made.low > own.low && made.high >= own.low)
            lines << Tr::tr("%1 is at least %2.").arg(words_.subject(by), workedEnd(by, made.low, true));
        if (made.high < own.high && made.low <= own.high)
            lines << Tr::tr("%1 is at most %2.").arg(words_.subject(by), workedEnd(by, made.high, false));
        return lines;
    }

    [[nodiscard]] QString limitOf(const Bounds<Wide>& bounds, bool isUpper) const {
        if (bounds.isSingle())
            return words_.numeral(bounds.low);
        return isUpper ? Tr::tr("at most %1").arg(words_.numeral(bounds.high))
                       : Tr::tr("at least %1").arg(words_.numeral(bounds.low));
    }

    /// Where the other side alone cannot reach what this one makes.
    [[nodiscard]] std::optional<QString> otherSideAgainst(const Bounds<Wide>& made) const {
        const int maker = words_.makerOf(cause_.number, cause_.law);
        const std::optional<Bounds<Wide>> other = maker < 0 ? std::nullopt : madeBy(maker);
        if (!other || other->isEmpty() || !(*other & made).isEmpty())
            return std::nullopt;
        return Tr::tr("But %1 is %2.")
            .arg(words_.pattern(words_.operationFor(maker, cause_.number)),
                 limitOf(*other, made.low > other->high));
    }

    [[nodiscard]] QString lackOfRoom() const {
        const auto [word, column, length] = plan_.numbers[cause_.number];
        if (sum_.isRowOfLongForm(word) && column > 0)
            return Tr::tr("But it must fit in the first %n place(s) of %1; the rest is brought down.",
                          nullptr, length)
                .arg(nameOfWord(sum_, word).phrase);
        return Tr::tr("But %1 has room for only %n digit(s).", nullptr, length).arg(name());
    }

    [[nodiscard]] Finding size() const {
        const Bounds<Wide> own = state_.boundsOf(cause_.number);
        const Bounds<Wide> made = madeBy(cause_.law).value_or(own);
        if (after_ != nullptr)
            return {Tr::tr("%1 must be %2.").arg(name(), words_.range(after_->boundsOf(cause_.number))),
                    reach(cause_.law, made, own)};
        if (made.isEmpty())
            return {plan_.laws[cause_.law].kind == Law::Kind::Quotient
                        ? Tr::tr("The division does not come out.")
                        : Tr::tr("No whole number fits for %1.").arg(name()),
                    premises(operation())
                        << Tr::tr("%1 is no whole number.").arg(words_.pattern(operation()))};
        const bool isLarge = made.low > own.high;
        QStringList lines = reach(cause_.law, made, own);
        const QString limit = limitOf(own, isLarge);
        if (!isWritten())
            return {Tr::tr("The two sides cannot be equal."),
                    lines << otherSideAgainst(made).value_or(
                        Tr::tr("But the rest of the calculation needs %1.").arg(limit))};
        const int length = plan_.numbers[cause_.number].length;
        const Wide longer = pow(Wide(sum_.base), length);
        if (length > 0 && isLarge && made.low >= longer)
            return {Tr::tr("%1 would be too long.").arg(name()), lines << lackOfRoom()};
        if (length > 1 && !isLarge && made.high >= 0 && made.high * sum_.base < longer &&
            own.low * sum_.base >= longer)
            return {Tr::tr("%1 would be too short.").arg(name()),
                    lines << Tr::tr("But %1 must have %n digit(s).", nullptr, length).arg(name())};
        return {(isLarge ? Tr::tr("%1 would be too large.") : Tr::tr("%1 would be too small.")).arg(name()),
                lines << Tr::tr("But %1 must be %2.").arg(name(), limit)};
    }

    [[nodiscard]] QString whyNot(int slot, int digit) const {
        const auto letters = std::span(state_.digits).first(plan_.letterCount);
        if (const auto owner = std::ranges::find(letters, SmallSet::of(digit));
            slot < plan_.letterCount && owner != letters.end())
            return Tr::tr("But %1.").arg(
                Tr::tr("%1 is taken by %2")
                    .arg(digit)
                    .arg(letterText(sum_, static_cast<int>(owner - letters.begin()))));
        return plan_.opening.digits[slot].contains(digit) ? Tr::tr("But that digit was ruled out earlier.")
                                                          : Tr::tr("But no number starts with 0.");
    }

    /// Adds why the number cannot end in these digits. Where one open place is to blame, that becomes the
    /// sentence.
    [[nodiscard]] Finding objection(Finding finding, const Wide& digits) const {
        const std::vector<int>& own = plan_.slotsOf[cause_.number];
        Wide rest = digits;
        for (auto slot = own.begin(); slot != own.end(); ++slot, rest /= sum_.base) {
            const auto digit = static_cast<int>(rest % sum_.base);
            if (state_.digits[*slot].contains(digit))
                continue;
            if (state_.digits[*slot].isSingle())
                break;
            const Place place = plan_.placeOf(*slot);
            return {Tr::tr("%1 would have to be %2.").arg(nameOfPlace(sum_, place)).arg(digit),
                    finding.evidence << whyNot(*slot, digit), marksOn(place, Marks::Tone::Fault)};
        }
        finding.evidence << Tr::tr("But %1 must look like %2.").arg(name(), words_.pattern(cause_.number));
        return finding;
    }

    [[nodiscard]] Finding value() const {
        const Bounds<Wide> made = madeBy(cause_.law).value_or(Bounds<Wide>());
        const QStringList lines = reach(cause_.law, made, state_.boundsOf(cause_.number));
        if (after_ != nullptr)
            return {Tr::tr("So %1 is %2.").arg(name(), words_.numeral(made.low)), lines};
        return objection({Tr::tr("%1 comes out wrong.").arg(name()), lines}, made.low);
    }

    [[nodiscard]] Wide endingOf(int number, int places) const {
        return state_.endings[number].value % plan_.powers[places];
    }

    /// "35 × 7 = 245". The sign is no division's.
    [[nodiscard]] QString worked(const Wide& x, QChar sign, const Wide& y) const {
        if (sign.isNull())
            return words_.numeral(x);
        const Wide result = sign == u'×' ? x * y : x + (sign == u'+' ? y : -y);
        return QString("%1 %2 %3 = %4")
            .arg(words_.numeral(x), sign, words_.numeral(y), words_.numeral(result));
    }

    /// Of the last digits alone. A difference borrows.
    [[nodiscard]] QString workedEnding(const Wording::Operation& operation, int places) const {
        const Wide x = endingOf(operation.first, places);
        const Wide y = endingOf(operation.second, places);
        return worked(operation.sign == u'−' && x < y ? x + plan_.powers[places] : x, operation.sign, y);
    }

    [[nodiscard]] Finding lastDigits() const {
        const int places =
            isWritten() ? std::min(cause_.ending.places, std::max(plan_.numbers[cause_.number].length, 1))
                        : cause_.ending.places;
        const QString ending = words_.numeral(cause_.ending.value % plan_.powers[places], places);
        const QString working =
            Tr::tr("%1 ends in %2, since %3.")
                .arg(words_.pattern(operation()), ending, workedEnding(operation(), places));
        if (after_ != nullptr && places == plan_.numbers[cause_.number].length)
            return {Tr::tr("So %1 is %2.").arg(name(), ending),
                    {isKnown(operation()) ? Tr::tr("%1.").arg(workedEnding(operation(), places)) : working}};
        if (after_ != nullptr)
            return {Tr::tr("So %1 ends in %2.").arg(name(), ending), {working}};
        if (isWritten())
            return objection({Tr::tr("The last digits disagree."), {working}}, cause_.ending.value);
        const int known = std::min(places, state_.endings[cause_.number].places);
        const QString own = words_.numeral(endingOf(cause_.number, known), known);
        const int maker = words_.makerOf(cause_.number, cause_.law);
        return {Tr::tr("The last digits disagree."),
                {working, maker < 0
                              ? Tr::tr("But the rest of the calculation needs it to end in %1.").arg(own)
                              : Tr::tr("But %1 ends in %2.")
                                    .arg(words_.pattern(words_.operationFor(maker, cause_.number)), own)}};
    }

    [[nodiscard]] Finding aboutSlot(const QStringList& evidence) const {
        const Place place = plan_.placeOf(cause_.slot);
        const QString what = nameOfPlace(sum_, place);
        Finding finding{after_ != nullptr
                            ? Tr::tr("%1 can only be %2.").arg(what, digitsText(after_->digits[cause_.slot]))
                            : Tr::tr("No digit is left for %1.").arg(what),
                        evidence, marksOn(place, Marks::Tone::Focus)};
        finding.emptied = after_ != nullptr ? SmallSet() : finding.marks.letters;
        return finding;
    }

    [[nodiscard]] Finding lastPlace() const {
        const Law& law = plan_.laws[cause_.law];
        const int column = cause_.ending.places;
        const int maker = words_.makerOf(law.whole(), cause_.law);
        const Wording::Operation by = words_.operationFor(cause_.law, law.whole());
        QStringList lines{Tr::tr("%1 and %2 must end alike.")
                              .arg(words_.pattern(by),
                                   maker < 0 ? words_.pattern(law.whole())
                                             : words_.pattern(words_.operationFor(maker, law.whole())))};
        if (after_ == nullptr)
            return aboutSlot(
                lines << Tr::tr("With each digit that is left, their last %n digit(s) would differ.", nullptr,
                                column + 1));
        const int digit = after_->digits[cause_.slot].lowest();
        const auto completed = [&](int number) {
            return endingOf(number, column + 1) +
                   (state_.endings[number].places == column ? digit * plan_.powers[column] : 0);
        };
        return aboutSlot(lines << Tr::tr("With %1, the last digits give %2.")
                                      .arg(digit)
                                      .arg(worked(completed(by.first), by.sign, completed(by.second))));
    }

    /// What the law that bounds the number most tightly makes of it.
    [[nodiscard]] Finding tightestLaw() const {
        const Bounds<Wide> own = words_.boundsOfDigits(cause_.number);
        Finding finding{.marks = {.parts = {plan_.numbers[cause_.number]}}};
        Wide room = own.high - own.low;
        Agenda laws = plan_.lawsOf[cause_.number];
        for (int law = laws.take(); law >= 0; law = laws.take()) {
            const Bounds<Wide> made =
                (plan_.laws[law].hasResult() ? madeBy(law) : std::nullopt).value_or(own);
            if (const Bounds<Wide> kept = made & own; kept.high - kept.low < room) {
                room = kept.high - kept.low;
                finding = {{}, reach(law, made, own), {.parts = words_.partsOf(law)}};
            }
        }
        return finding;
    }

    /// Only digits serve as evidence here, since the bounds of other numbers may have come from this one's.
    [[nodiscard]] Finding firstPlace() const {
        State shown = state_;
        std::get<std::vector<Bounds<Wide>>>(shown.bounds).clear();
        for (int number = 0; number < std::ssize(plan_.numbers); ++number)
            std::get<std::vector<Bounds<Wide>>>(shown.bounds)
                .push_back(plan_.numbers[number].isWritten() ? words_.boundsOfDigits(number)
                                                             : state_.boundsOf(number));
        Finding cited = CauseTeller({sum_, plan_, shown}, cause_, after_).tightestLaw();
        cited.evidence
            << Tr::tr("All in all, %1 must be %2.").arg(name(), words_.range(state_.boundsOf(cause_.number)));
        Finding finding = cause_.slot >= 0
                              ? aboutSlot(cited.evidence)
                              : Finding{Tr::tr("%1 cannot be %2.").arg(name(), words_.pattern(cause_.number)),
                                        cited.evidence};
        finding.marks.parts = cited.marks.parts;
        return finding;
    }

    [[nodiscard]] Finding remainder() const {
        const Law& law = plan_.laws[cause_.law];
        const QString rule =
            Tr::tr("What is left must be less than the divisor. It is %1, and the divisor is %2.")
                .arg(words_.range(state_.boundsOf(law.first)), words_.range(state_.boundsOf(law.second)));
        if (after_ == nullptr)
            return {Tr::tr("Too much would be left over."), {rule}};
        return {Tr::tr("%1 must be %2.")
                    .arg(name(), words_.range(madeBy(cause_.law).value_or(Bounds<Wide>()) &
                                              state_.boundsOf(cause_.number))),
                {rule}};
    }

    [[nodiscard]] Finding zero() const {
        if (plan_.laws[cause_.law].kind == Law::Kind::Zero)
            return {Tr::tr("%1 must be %2.").arg(name(), "0"),
                    {Tr::tr("It has no row of its own, and only a digit 0 has none.")}};
        return {Tr::tr("%1 cannot be %2.").arg(name(), "0"),
                {sum_.isLong() ? Tr::tr("It has a row of its own, and a digit 0 would have none.")
                               : Tr::tr("Nothing can be divided by 0.")}};
    }

    const Wording& words_;
    const Sum& sum_;
    const Plan& plan_;
    const State& state_;
    const Cause& cause_;
    const State* after_;
};

} // namespace

Finding explainFailure(const Sum& sum, const Plan& plan, const State& state) {
    return CauseTeller({sum, plan, state}, state.failure, nullptr).tell();
}

Finding explainInference(const Sum& sum, const Plan& plan, const Inference& inference) {
    return CauseTeller({sum, plan, inference.before}, inference.cause, &inference.after).tell();
}

} // namespace huisu::cryptarithm::formula
