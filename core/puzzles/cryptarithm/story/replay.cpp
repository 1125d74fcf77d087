#include "core/puzzles/cryptarithm/story/replay.h"

#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/story/arithmetic.h"
#include "core/puzzles/cryptarithm/story/formula/marking.h"
#include "core/puzzles/cryptarithm/text/spelling.h"
#include "core/puzzles/cryptarithm/text/writer.h"

namespace huisu::cryptarithm {

namespace {

/// Copies the digits of a column from the solution, and returns the letters that are new.
SmallSet writeColumn(const Sum& sum, int column, const Filling& solution, Filling& filling) {
    SmallSet written;
    for (int row = 0; row < sum.wordCount(); ++row) {
        const Place* place = placeInColumn(sum.word(row), column);
        if (place == nullptr || filling.digitAt(*place) != kNoDigit)
            continue;
        filling.write(*place, solution.digitAt(*place));
        if (place->kind == Place::Kind::Letter)
            written |= SmallSet::of(place->value);
    }
    return written;
}

/// "S = 9, M = 1", cut short where it gets long.
QString digitList(const Sum& sum, const Filling& filling, SmallSet letters) {
    constexpr int kLongestList = 6;
    QStringList items;
    for (const int letter : letters)
        items << letterText(sum, letter) + " = " + QString::number(filling.letters[letter]);
    //: Between the items of a list.
    const QString shown = items.mid(0, kLongestList).join(Tr::tr(", "));
    const int hidden = static_cast<int>(items.size()) - kLongestList;
    return hidden > 0 ? Tr::tr("%1 and %2 more").arg(shown, QString::number(hidden)) : shown;
}

/// The solution on one line, if it is short enough for a sentence.
std::optional<QString> quoteOf(const Sum& sum, const Filling& solution) {
    constexpr int kLongestQuote = 60;
    const QString filled = typeset(filledText(sum, solution));
    return filled.size() <= kLongestQuote ? std::optional(filled) : std::nullopt;
}

} // namespace

QString taskSentence(const Sum& sum) {
    const QString ofSum = sum.letters.empty()
                              ? Tr::tr("Fill in the missing digits so that the sum is right.")
                              : Tr::tr("Give each letter its own digit so that the sum is right.");
    const QString ofFormula =
        sum.letters.empty() ? Tr::tr("Fill in the missing digits so that the calculation is right.")
                            : Tr::tr("Give each letter its own digit so that the calculation is right.");
    const QString task = sum.isPlain() ? ofSum : ofFormula;
    return sum.base == 10 ? task : Tr::tr("Base %1. %2").arg(QString::number(sum.base), task);
}

QString solvedSentence(const Sum& sum, const Filling& solution) {
    if (const std::optional<QString> quote = quoteOf(sum, solution))
        return Tr::tr("Solved: %1.").arg(*quote);
    return sum.isPlain() ? Tr::tr("Solved: every column adds up.")
                         : Tr::tr("Solved: the calculation is right.");
}

std::vector<Scene> replayOf(const SumPtr& sum, const Filling& solution) {
    if (!sum->isPlain())
        return formula::replayOf(sum, solution);
    std::vector<Scene> scenes;
    Position before = positionOf(*sum, startingFilling(*sum));
    const int width = sum->width();
    for (int column = 0; column < width; ++column) {
        Filling filling = before.filling;
        const SmallSet written = writeColumn(*sum, column, solution, filling);
        const bool isLast = column + 1 == width;
        // In the contest form a letter may stand in no column.
        const Position after = positionOf(*sum, isLast ? solution : filling);
        const Marks marks{
            isLast ? Marks::Tone::Success : Marks::Tone::Focus, SmallSet::of(column), written, {}, {},
            Arithmetic(*sum, after, column).equation()};
        const QString number = QString::number(column + 1);
        const QString sentence = written.isEmpty()
                                     ? Tr::tr("Column %1: %2.").arg(number, marks.note)
                                     : Tr::tr("Column %1, with %2: %3.")
                                           .arg(number, digitList(*sum, solution, written), marks.note);
        scenes.push_back({sentence, {{"write", pictureOf(sum, before, after, marks)}}});
        before = after;
    }
    return scenes;
}

std::vector<Scene> storyboardOf(const SumPtr& sum, const Filling& solution) {
    return {stillOf(sum, positionOf(*sum, solution), {Marks::Tone::Success},
                    quoteOf(*sum, solution).value_or(solvedSentence(*sum, solution)))};
}

} // namespace huisu::cryptarithm
