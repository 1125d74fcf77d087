#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/story/arithmetic.h"
#include "core/puzzles/cryptarithm/story/story.h"
#include "core/puzzles/cryptarithm/text/spelling.h"

namespace huisu::cryptarithm {

namespace {

QString explainColumn(const Sum& sum, const Machine<Model>& machine, const Position& here, Marks& marks) {
    const State& state = machine.state();
    const int column = state.failure.index;
    const Arithmetic arithmetic(sum, here, column);
    const QString number = QString::number(column + 1);
    marks.columns = SmallSet::of(column);
    if (arithmetic.carryOut().isEmpty()) {
        marks.note = arithmetic.equation();
        return Tr::tr("Cut: column %1 gives %2, but must give %3.")
            .arg(number, arithmetic.addition(), arithmetic.wanted());
    }
    // The total is within reach, but not with the digits that are left.
    marks.letters = machine.model().columns().list[column].letters & state.open;
    marks.note = arithmetic.addends();
    return Tr::tr("Cut: no digits that are left make column %1 add up.").arg(number);
}

} // namespace

QString explainCut(const Sum& sum, const Machine<Model>& machine, const Position& here, Marks& marks) {
    const State& state = machine.state();
    const int index = state.failure.index;
    switch (state.failure.kind) {
    case Failure::Kind::TooManyLetters:
        marks.letters = SmallSet::below(sum.letterCount());
        return Tr::tr("Cut: %1 letters cannot have different digits in base %2.")
            .arg(sum.letterCount())
            .arg(sum.base);
    case Failure::Kind::LeadingZero:
        return Tr::tr("Cut: a word starts with 0, and leading zeros are not allowed.");
    case Failure::Kind::NoDigitLeft:
        marks.letters = SmallSet::of(index);
        return Tr::tr("Cut: no digit is left for %1.").arg(letterText(sum, index));
    case Failure::Kind::NoLetterLeft:
        marks.letters = state.open;
        return Tr::tr("Cut: every digit must be used, but no letter can be %1 any more.").arg(index);
    case Failure::Kind::TooSpread:
        marks = choiceMarks(machine, Marks::Tone::Fault);
        return Tr::tr("Cut: to fit all columns now, the letters would have to lie further apart than "
                      "the digits 0 to %1 do.")
            .arg(sum.base - 1);
    case Failure::Kind::Unbalanced:
        marks.letters = SmallSet::of(index);
        return Tr::tr("Cut: whatever digit %1 gets, the lighter letters cannot make the two sides equal.")
            .arg(letterText(sum, index));
    default: return explainColumn(sum, machine, here, marks);
    }
}

} // namespace huisu::cryptarithm
