#include "core/puzzles/cryptarithm/story/story.h"

#include "core/contract/phrases.h"
#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/rules/faults.h"
#include "core/puzzles/cryptarithm/story/arithmetic.h"
#include "core/puzzles/cryptarithm/text/spelling.h"

namespace huisu::cryptarithm {

namespace {

/// Adds what one column asks of its last open letter, and returns the digits that fit it.
SmallSet consultColumn(const Sum& sum, const Position& here, int letter, int column, QStringList& lines) {
    constexpr int kMostWorkings = 2;
    const QString name = letterText(sum, letter);
    Position trial = here;
    SmallSet fitting;
    SmallSet miscarrying;
    QString objection;
    QStringList workings;
    for (int digit = 0; digit < sum.base; ++digit) {
        trial.filling.letters[letter] = digit;
        if (const Arithmetic filled(sum, trial, column); !filled.carryOut().isEmpty()) {
            fitting |= SmallSet::of(digit);
            workings << filled.workings();
        } else if (filled.digitFits() && !here.takenDigits().contains(digit)) {
            miscarrying |= SmallSet::of(digit);
            objection = filled.objection();
        }
    }
    lines << Arithmetic(sum, here, column).statement();
    if (fitting.isEmpty())
        lines << Tr::tr("Whatever digit %1 is, that does not add up.").arg(name);
    else if (workings.size() > kMostWorkings)
        lines << Tr::tr("That works only with %1 = %2.").arg(name, digitsText(fitting));
    else
        lines << Tr::tr("That works only with %1 = %2, as %3.")
                     .arg(name, digitsText(fitting), workings.join(Tr::tr("; or ")));
    if (!miscarrying.isEmpty())
        lines << joined(Tr::tr("%1 = %2 would give the right last digit.").arg(name, digitsText(miscarrying)),
                        objection);
    return fitting;
}

Finding blameLetter(const Sum& sum, const Position& here, int letter) {
    auto [finding, possible] = examineLetter(sum, here, letter);
    finding.emptied = SmallSet::of(letter);
    finding.sentence = Tr::tr("No digit is left for %1.").arg(letterText(sum, letter));
    if (finding.evidence.isEmpty() && possible.isEmpty())
        finding.evidence << Tr::tr("The other letters have taken them all.");
    if (!possible.isEmpty())
        finding.evidence << Tr::tr("%1 = %2 was ruled out earlier, by another column.")
                                .arg(letterText(sum, letter), digitsText(possible));
    return finding;
}

Finding blameColumn(const Sum& sum, const Position& here, int column) {
    const Arithmetic arithmetic(sum, here, column);
    Finding finding{arithmetic.isFull()
                        ? Tr::tr("Column %1 does not add up.")
                        : Tr::tr("Column %1 cannot add up with the digits that its letters have left."),
                    arithmetic.comparison(),
                    {.columns = SmallSet::of(column), .letters = arithmetic.openLetters()}};
    finding.sentence = finding.sentence.arg(column + 1);
    return finding;
}

/// "2×A − B = 7". The first weight is positive.
QString equationText(const Sum& sum, const Combination& equation) {
    QString terms;
    for (const int letter : equation.letters) {
        const int weight = equation.weights[letter];
        if (!terms.isEmpty())
            terms += weight < 0 ? " − " : " + ";
        if (std::abs(weight) != 1)
            terms += QString("%1×").arg(std::abs(weight));
        terms += letterText(sum, letter);
    }
    return (terms.isEmpty() ? "0" : terms) + " = " + signedText(equation.total);
}

QString objectionTo(const Sum& sum, const State& state, const Clash& clash) {
    const Combination& equation = clash.equation;
    if (equation.letters.isEmpty())
        return Tr::tr("That is false, whatever the letters are.");
    switch (clash.kind) {
    case Clash::Kind::EqualLetters:
        return Tr::tr("But %1 and %2 cannot have the same digit.")
            .arg(letterText(sum, equation.letters.lowest()), letterText(sum, equation.letters.highest()));
    case Clash::Kind::Indivisible:
        return Tr::tr("But the left side is a multiple of %1, and %2 is not.")
            .arg(equation.commonFactor())
            .arg(signedText(equation.total));
    case Clash::Kind::OutOfReach: break;
    }
    const Range reach = equation.reach(state);
    return Tr::
        tr("But with different digits from those that are left, the left side is at least %1 and at most %2.")
            .arg(signedText(reach.low), signedText(reach.high));
}

Finding blameClash(const Sum& sum, const State& state, const Clash& clash) {
    const Combination& equation = clash.equation;
    QStringList numbers;
    for (const int column : equation.columns)
        numbers << QString::number(column + 1);
    const bool isAlone = equation.columns.isSingle();
    const QString sentence = isAlone ? Tr::tr("Column %1 cannot add up with these carries.")
                                     : Tr::tr("Columns %1 cannot all add up with these carries.");
    const QString working =
        isAlone ? Tr::tr("With its carries and the known digits, the column comes down to %1.")
                : Tr::tr("With its carries and the known digits, each column is an equation. Adding and "
                         "subtracting them so that letters cancel leads to %1.");
    QStringList evidence{working.arg(equationText(sum, equation))};
    QStringList cornered;
    for (const int letter : equation.cornered)
        cornered << letterText(sum, letter);
    if (!cornered.isEmpty())
        evidence << Tr::tr("On the way, an equation could hold only with the smallest or the largest digit "
                           "left for %1, so that was filled in.")
                        .arg(allOf(cornered));
    evidence << objectionTo(sum, state, clash);
    return {sentence.arg(allOf(numbers)),
            evidence,
            {.columns = equation.columns, .letters = equation.letters | equation.cornered}};
}

Finding blame(const Sum& sum, const Model& model, const State& state, const Position& here) {
    const int index = state.failure.index;
    switch (state.failure.kind) {
    case Failure::Kind::TooManyLetters: return tooManyLetters(sum);
    case Failure::Kind::LeadingZero:
        return {Tr::tr("A word starts with 0, and leading zeros are not allowed.")};
    case Failure::Kind::NoDigitLeft: return blameLetter(sum, here, index);
    case Failure::Kind::NothingFits:
        return blameLetter(sum, here, (model.columns().list[index].letters & state.open).lowest());
    case Failure::Kind::NoLetterLeft:
        return {Tr::tr("No letter can be %1 any more.").arg(index),
                {Tr::tr("There are as many letters as digits, so every digit must be used. But no card has "
                        "the digit %1 left.")
                     .arg(index)},
                {.letters = state.open}};
    case Failure::Kind::TooSpread:
        return {Tr::tr("No digits can fit all the columns at once."), {spreadInPlainWords()}};
    case Failure::Kind::Unbalanced:
        return {
            Tr::tr("No digit that is left for %1 lets the whole sum come out.").arg(letterText(sum, index)),
            balanceLines(sum, *model.wholeSum(), state),
            {.letters = SmallSet::of(index)},
            SmallSet::of(index)};
    case Failure::Kind::ColumnsClash:
        return blameClash(sum, state, findClash(model.columns(), state).value());
    default: return blameColumn(sum, here, index);
    }
}

} // namespace

LetterCase examineLetter(const Sum& sum, const Position& here, int letter) {
    LetterCase found{{.marks = {.letters = SmallSet::of(letter)}}, SmallSet::below(sum.base)};
    const SmallSet taken = here.takenDigits();

    for (int column = 0; column < sum.width() && !(found.possible - taken).isEmpty(); ++column) {
        if (Arithmetic(sum, here, column).openLetters() != SmallSet::of(letter))
            continue;
        QStringList lines;
        const SmallSet fitting = consultColumn(sum, here, letter, column, lines);
        if ((found.possible - taken - fitting).isEmpty())
            continue;
        // A column that rules out all by itself needs no other.
        if ((fitting - taken).isEmpty())
            found = {{.marks = {.letters = SmallSet::of(letter)}}, fitting};
        found.possible = found.possible & fitting;
        found.finding.evidence << lines;
        found.finding.marks.columns |= SmallSet::of(column);
    }

    if (found.possible.isEmpty() && found.finding.marks.columns.size() > 1)
        found.finding.evidence
            << Tr::tr("No single digit for %1 suits all these columns.").arg(letterText(sum, letter));

    QStringList objections;
    const SmallSet wanted = found.finding.evidence.isEmpty() ? SmallSet() : found.possible;
    const SmallSet lost = wanted & taken;
    for (const int digit : lost) {
        const auto owner = std::ranges::find(here.filling.letters, digit) - here.filling.letters.begin();
        objections << Tr::tr("%1 is taken by %2").arg(digit).arg(letterText(sum, static_cast<int>(owner)));
    }
    found.possible -= taken;
    if (found.possible.contains(0) && leadingLettersOf(sum).contains(letter)) {
        objections << Tr::tr("%1 starts a word, so it cannot be 0").arg(letterText(sum, letter));
        found.possible -= SmallSet::of(0);
    }
    if (!objections.isEmpty())
        found.finding.evidence << Tr::tr("But %1.").arg(objections.join(Tr::tr(", and ")));
    return found;
}

QStringList balanceLines(const Sum& sum, const WholeSum& bound, const State& state) {
    constexpr int kMostWeights = 8;
    QString terms;
    for (const auto& [letter, weight] :
         std::span(bound.weights()).first(std::min<std::size_t>(kMostWeights, bound.weights().size())))
        terms += QString(" %1 %2×%3")
                     .arg(weight < 0 ? "−" : "+")
                     .arg(std::abs(weight))
                     .arg(letterText(sum, letter));
    if (bound.weights().size() > kMostWeights)
        terms += " ⋯";

    const auto [letter, weight, known, least, greatest] = bound.balanceOf(state);
    return {Tr::tr("By place value, the top less the bottom is %1, with any written digits. It must be 0.")
                .arg(terms.startsWith(" +") ? terms.sliced(3) : terms.trimmed()),
            Tr::tr("The known letters make %1, and all else but %2 can add from %3 to %4.")
                .arg(signedText(known), letterText(sum, letter), signedText(least), signedText(greatest)),
            Tr::tr("So %1×%2 must lie between %3 and %4.")
                .arg(signedText(weight), letterText(sum, letter), signedText(-known - greatest),
                     signedText(-known - least))};
}

QString spreadInPlainWords() {
    return Tr::tr("The computer solved all the columns together, allowing fractions. Even the best fit needs "
                  "digits that lie further apart than real ones can, or gives some letter a number that it "
                  "cannot have. This cannot be checked by eye.");
}

Finding tooManyLetters(const Sum& sum) {
    return {
        Tr::tr("%1 letters cannot have different digits in base %2.").arg(sum.letterCount()).arg(sum.base),
        {},
        {.letters = SmallSet::below(sum.letterCount())}};
}

Finding explainFailure(const Sum& sum, const Model& model, const State& state, const Position& here) {
    Finding finding = blame(sum, model, state, here);
    finding.marks.tone = Marks::Tone::Fault;
    return finding;
}

} // namespace huisu::cryptarithm
