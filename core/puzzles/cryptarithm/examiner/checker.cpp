#include "core/contract/phrases.h"
#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/cryptarithm.h"
#include "core/puzzles/cryptarithm/examiner/examiner.h"
#include "core/puzzles/cryptarithm/rules/faults.h"
#include "core/puzzles/cryptarithm/story/arithmetic.h"
#include "core/puzzles/cryptarithm/story/formula/marking.h"
#include "core/puzzles/cryptarithm/story/replay.h"
#include "core/puzzles/cryptarithm/text/spelling.h"
#include "core/puzzles/cryptarithm/text/writer.h"

#include <QRegularExpression>

namespace huisu::cryptarithm {

using judge::Judgement;

namespace {

/// Parts the numbers of a filled-in equation from its signs, whatever the spacing.
std::vector<Token> partsOf(const std::vector<Token>& tokens) {
    static const QRegularExpression part("[-+*/()]|==?|&&?|[^-+*/()=&]+");
    std::vector<Token> parts;
    for (const Token& token : tokens) {
        for (const QRegularExpressionMatch& match : part.globalMatch(token.text.toString())) {
            parts.push_back({token.text.sliced(match.capturedStart(), match.capturedLength()), token.line,
                             token.column + static_cast<int>(match.capturedStart())});
        }
    }
    return parts;
}

/// The digits of each word, from an output that has the answer's shape. It leaves out the rows of a long
/// form.
Result<std::vector<std::vector<int>>> numbersOf(const Sum& sum, const std::vector<Token>& tokens) {
    static const QRegularExpression digits("^[0-9a-zA-Z]+$");
    constexpr std::size_t kPartsOfExactDivision = 5;
    const std::vector<Token> parts = partsOf(tokens);
    const std::vector<LineItem> shape = lineOf(sum, parts.size() > kPartsOfExactDivision);
    std::vector<std::vector<int>> numbers(sum.wordCount());
    if (sum.form == Form::Division && parts.size() <= kPartsOfExactDivision)
        numbers.back().resize(sum.words.back().size());
    for (std::size_t index = 0; index < std::min(shape.size(), parts.size()); ++index) {
        const Token& part = parts[index];
        const auto& [sign, word] = shape[index];
        if (word < 0 && part.text != sign && !(sign == "=" && part.text == u"=="))
            return failure(part.at(Tr::tr("\"%1\" was expected, not %2.").arg(sign, part.quoted())));
        if (word < 0)
            continue;
        const auto length = static_cast<int>(sum.word(word).size());
        if (part.text.size() != length || !digits.match(part.text.toString()).hasMatch())
            return failure(part.at(
                Tr::tr("a number of %n digit(s) was expected, not %1.", nullptr, length).arg(part.quoted())));
        for (const QChar digit : part.text)
            numbers[word].push_back(QString(digit).toInt(nullptr, kMaxBase));
    }
    if (parts.size() > shape.size())
        return failure(parts[shape.size()].at(
            Tr::tr("%1 follows the end of the equation.").arg(parts[shape.size()].quoted())));
    if (parts.size() < shape.size())
        return failure(parts.back().at(Tr::tr("the output ends within the equation.")));
    return numbers;
}

/// Takes in the digits that an output claims, and holds them to the rules one after another.
class Marker {
public:
    explicit Marker(const Sum& sum) : sum_(std::make_shared<Sum>(sum)), filling_(startingFilling(sum)) {}

    /// False where the digit cannot stand there.
    bool write(Place place, int digit) {
        const int before = filling_.digitAt(place);
        const QString name = placeText(*sum_, place);
        if (digit < 0 || digit >= sum_->base)
            fault_ = Tr::tr("%1 is given as %2, which is no digit in base %3.")
                         .arg(name)
                         .arg(digit)
                         .arg(sum_->base);
        else if (before == kNoDigit)
            filling_.write(place, digit);
        else if (before != digit && place.kind == Place::Kind::Digit)
            fault_ = Tr::tr("The puzzle's digit %1 is changed to %2.").arg(before).arg(digit);
        else if (before != digit)
            fault_ = Tr::tr("%1 is %2 in one place and %3 in another.").arg(name).arg(before).arg(digit);
        if (!fault_.isEmpty())
            marks_ = marksOn(place, Marks::Tone::Fault);
        return fault_.isEmpty();
    }

    Judgement verdict() {
        if (fault_.isEmpty() && digitsDiffer() && leadsRightly() && (sum_->isPlain() ? addsUp() : worksOut()))
            return {judge::Grade::Right,
                    sum_->isPlain() ? Tr::tr("Every column adds up.") : Tr::tr("The calculation is right."),
                    scenes_};
        scenes_.push_back(stillOf(sum_, positionOf(*sum_, filling_), marks_, fault_));
        return {judge::Grade::Wrong, fault_, scenes_};
    }

private:
    bool digitsDiffer() {
        const std::optional<SharedDigit> shared = sharedDigitIn(filling_);
        if (!shared)
            return true;
        marks_.letters = shared->letters();
        fault_ = Tr::tr("The digit %1 is used twice, for %2 and for %3.")
                     .arg(shared->digit)
                     .arg(letterText(*sum_, shared->first), letterText(*sum_, shared->second));
        return false;
    }

    bool leadsRightly() {
        const std::optional<int> index = wordWithBannedZero(*sum_, filling_);
        if (!index)
            return true;
        marks_ = marksOn(sum_->word(*index).front(), Marks::Tone::Fault);
        fault_ = Tr::tr("Word %1 starts with 0.").arg(*index + 1);
        return false;
    }

    bool worksOut() {
        const std::optional<Finding> found = formula::workOut(*sum_, filling_);
        if (!found) {
            scenes_ = formula::workingOf(sum_, startingFilling(*sum_), filling_);
            return true;
        }
        marks_ = found->marks;
        fault_ = found->sentence;
        for (const QString& line : found->evidence)
            fault_ = joined(fault_, line);
        return false;
    }

    /// The left side of a column less its right.
    [[nodiscard]] int balanceOf(int column) const {
        int balance = 0;
        for (int index = 0; index < sum_->wordCount(); ++index) {
            if (const Place* place = placeInColumn(sum_->word(index), column))
                balance += (sum_->isOnLeft(index) ? 1 : -1) * filling_.digitAt(*place);
        }
        return balance;
    }

    bool addsUp() {
        scenes_ = replayOf(sum_, filling_);
        int carry = 0;
        for (int column = 0; column < sum_->width(); ++column) {
            const int balance = balanceOf(column) + carry;
            carry = balance / sum_->base;
            const bool digitFits = balance % sum_->base == 0;
            if (digitFits && (carry == 0 || column + 1 < sum_->width()))
                continue;
            marks_.columns = SmallSet::of(column);
            marks_.note = Arithmetic(*sum_, positionOf(*sum_, filling_), column).equation();
            fault_ = (digitFits ? Tr::tr("Column %1 from the right, the top one, leaves a carry: %2.")
                                : Tr::tr("Column %1 from the right does not add up: %2."))
                         .arg(column + 1)
                         .arg(marks_.note);
            scenes_.resize(column);
            return false;
        }
        return true;
    }

    SumPtr sum_;
    Filling filling_;
    QString fault_;
    Marks marks_{Marks::Tone::Fault};
    std::vector<Scene> scenes_;
};

Judgement checkList(const Sum& sum, const std::vector<Token>& tokens) {
    const auto digits = judge::integersOf(tokens, sum.letters.size());
    if (!digits)
        return Judgement::malformed(digits.error());
    if (digits->size() < sum.letters.size())
        return {
            judge::Grade::Malformed,
            Tr::tr("The output ends after %1 of its %2 digits.").arg(digits->size()).arg(sum.letterCount())};
    Marker marker(sum);
    for (int letter = 0; letter < sum.letterCount(); ++letter) {
        if (!marker.write({Place::Kind::Letter, letter}, (*digits)[letter]))
            break;
    }
    return marker.verdict();
}

Judgement checkEquation(const Sum& sum, const std::vector<Token>& tokens) {
    const auto numbers = numbersOf(sum, tokens);
    if (!numbers)
        return Judgement::malformed(numbers.error());
    Marker marker(sum);
    for (int index = 0; index < sum.wordCount(); ++index) {
        for (std::size_t place = 0; place < (*numbers)[index].size(); ++place) {
            if (!marker.write(sum.word(index)[place], (*numbers)[index][place]))
                return marker.verdict();
        }
    }
    return marker.verdict();
}

} // namespace

Judgement checkDigits(const judge::Case& test, const std::vector<Token>& tokens) {
    const Sum& sum = sumIn(*test.puzzle);
    return sum.form == Form::Contest ? checkList(sum, tokens) : checkEquation(sum, tokens);
}

} // namespace huisu::cryptarithm
