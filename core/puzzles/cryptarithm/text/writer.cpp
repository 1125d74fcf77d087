#include "core/puzzles/cryptarithm/text/writer.h"

#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/text/spelling.h"

#include <QStringList>

namespace huisu::cryptarithm {

namespace {

QStringList writtenWords(const Sum& sum) {
    QStringList words;
    for (const std::u32string& word : spellingOf(sum).words)
        words << QString::fromStdU32String(word);
    return words;
}

QStringList filledWords(const Sum& sum, const Filling& filling) {
    QStringList words(sum.wordCount());
    for (int index = 0; index < sum.wordCount(); ++index) {
        for (const Place place : sum.word(index))
            words[index] += QString::number(filling.digitAt(place), kMaxBase);
    }
    return words;
}

QString equationOf(const Sum& sum, const QStringList& words) {
    const auto leftCount = std::ssize(sum.left);
    return words.first(leftCount).join(" + ") + " = " + words.sliced(leftCount).join(" + ");
}

} // namespace

QString sumText(const Sum& sum) {
    const QStringList words = writtenWords(sum);
    if (sum.form == Form::Contest)
        return QString::number(sum.base) + u'\n' + words.join(u'\n') + u'\n';
    return equationOf(sum, words) + u'\n';
}

QString filledText(const Sum& sum, const Filling& filling) {
    return equationOf(sum, filledWords(sum, filling));
}

QString answerText(const Sum& sum, const Filling& filling) {
    if (sum.form == Form::Equation)
        return filledText(sum, filling) + u'\n';
    QStringList digits;
    for (const int digit : filling.letters)
        digits << QString::number(digit);
    return digits.join(u' ') + u'\n';
}

QString readableText(const Sum& sum, const Filling& filling) {
    const QStringList written = writtenWords(sum);
    const QStringList filled = filledWords(sum, filling);
    const int width = sum.width();
    const QString gap(4, u' ');
    const QString rule(width + 2, u'-');

    // The digits stand on the left, where letters of double width cannot push them out of line.
    QStringList lines;
    for (int index = 0; index < sum.wordCount(); ++index) {
        const bool startsRight = index == std::ssize(sum.left);
        if (startsRight)
            lines << rule + gap + rule;
        const QString indent =
            (index == 0 || startsRight ? "  " : "+ ") + QString(width - filled[index].size(), u' ');
        lines << indent + filled[index] + gap + indent + written[index];
    }
    QStringList digits;
    for (int letter = 0; letter < sum.letterCount(); ++letter)
        digits << QString("%1 = %2").arg(letterText(sum, letter)).arg(filling.letters[letter]);
    constexpr int kPerLine = 9;
    for (qsizetype first = 0; first < digits.size(); first += kPerLine)
        lines << (first == 0 ? "\n" : "") + digits.mid(first, kPerLine).join(", ");
    if (sum.base > 10)
        lines << Tr::tr("Base %1; in the sum, a is 10, b is 11 and so on.").arg(sum.base);
    else if (sum.base < 10)
        lines << Tr::tr("Base %1.").arg(sum.base);
    return lines.join(u'\n') + u'\n';
}

} // namespace huisu::cryptarithm
