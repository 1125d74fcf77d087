#include "core/puzzles/cryptarithm/text/writer.h"

#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/text/spelling.h"

namespace huisu::cryptarithm {

namespace {

QStringList filledWords(const Sum& sum, const Filling& filling) {
    QStringList words(sum.wordCount());
    for (int index = 0; index < sum.wordCount(); ++index) {
        for (const Place place : sum.word(index))
            words[index] += QString::number(filling.digitAt(place), kMaxBase);
    }
    return words;
}

QString equationOf(const Sum& sum, const QStringList& words) {
    const bool hasRemainder = words.back().count(u'0') != words.back().size();
    QStringList items;
    for (const auto& [mark, word] : lineOf(sum, hasRemainder))
        items << (word < 0 ? mark : words[word]);
    return items.join(u' ').replace("( ", "(").replace(" )", ")");
}

/// The words as they stand on paper, in lines of equal length.
QStringList linesOf(const Sum& sum, const QStringList& words) {
    const bool isDivision = sum.form == Form::Division;
    qsizetype gutter = isDivision ? words[kDivisor].size() + 3 : 2;
    qsizetype width = 0;
    qsizetype margin = 0;
    for (int index = 0; index < sum.wordCount(); ++index) {
        gutter = std::max(gutter, marksBefore(sum.joints[index]).size());
        width = std::max<qsizetype>(width, std::ssize(sum.word(index)) + sum.shiftOf(index));
        margin = std::max(margin, marksAfter(sum.joints[index]).size());
    }
    const QString rule =
        QString(isDivision ? width + 1 : width + gutter, u'-').rightJustified(gutter + width) +
        QString(margin, u' ');
    QStringList lines;
    for (int index = 0; index < sum.wordCount(); ++index) {
        const Joint& joint = sum.joints[index];
        if (words[index].isEmpty() || (isDivision && index == kDivisor))
            continue;
        QString marks = joint.sign == Sign::Equals || isDivision
                            ? QString()
                            : marksBefore({joint.sign}).replace(u'*', u'×');
        if (isDivision && index == kDividend)
            marks = words[kDivisor] + " )";
        if (joint.sign == Sign::Equals)
            lines << rule;
        const qsizetype room = width - std::ssize(sum.word(index)) - sum.shiftOf(index);
        lines << marks.leftJustified(gutter + room - joint.opens) + QString(joint.opens, u'(') +
                     words[index] + marksAfter(joint).leftJustified(sum.shiftOf(index) + margin);
        if (sum.isLong() &&
            (joint.sign == Sign::Times || joint.sign == Sign::Minus || (isDivision && index == kQuotient)))
            lines << rule;
    }
    return lines;
}

QString trimmedAtEnd(QString line) {
    while (line.endsWith(u' '))
        line.chop(1);
    return line;
}

} // namespace

std::vector<LineItem> lineOf(const Sum& sum, bool hasRemainder) {
    const LineItem last{.word = sum.wordCount() - 1};
    if (sum.form == Form::Multiplication)
        return {{.word = kMultiplicand}, {"*"}, {.word = kMultiplier}, {"="}, last};
    std::vector<LineItem> line;
    if (sum.form == Form::Division) {
        line = {{.word = kDividend}, {"/"}, {.word = kDivisor}, {"="}, {.word = kQuotient}, {"r"}, last};
        line.resize(line.size() - (hasRemainder ? 0 : 2));
        return line;
    }
    for (int index = 0; index < sum.wordCount(); ++index) {
        const Joint& joint = sum.joints[index];
        if (joint.sign != Sign::None)
            line.push_back({marksBefore({joint.sign}).trimmed()});
        line.insert(line.end(), joint.opens, {"("});
        line.push_back({.word = index});
        line.insert(line.end(), joint.closes, {")"});
    }
    return line;
}

QStringList writtenWords(const Sum& sum) {
    QStringList words;
    for (const std::u32string& word : spellingOf(sum).words)
        words << QString::fromStdU32String(word);
    return words;
}

QString sumText(const Sum& sum) {
    const QStringList words = writtenWords(sum);
    if (sum.form == Form::Contest)
        return QString::number(sum.base) + u'\n' + words.join(u'\n') + u'\n';
    if (!sum.isLong())
        return equationOf(sum, words) + u'\n';
    QString text;
    for (const QString& line : linesOf(sum, words))
        text += trimmedAtEnd(line) + u'\n';
    return text;
}

QString filledText(const Sum& sum, const Filling& filling) {
    return equationOf(sum, filledWords(sum, filling));
}

QString answerText(const Sum& sum, const Filling& filling) {
    if (sum.form != Form::Contest)
        return filledText(sum, filling) + u'\n';
    QStringList digits;
    for (const int digit : filling.letters)
        digits << QString::number(digit);
    return digits.join(u' ') + u'\n';
}

QString readableText(const Sum& sum, const Filling& filling) {
    // The digits stand on the left, where letters of double width cannot push them out of line.
    QStringList lines = linesOf(sum, filledWords(sum, filling));
    const QStringList written = linesOf(sum, writtenWords(sum));
    for (qsizetype index = 0; index < lines.size(); ++index)
        lines[index] = trimmedAtEnd(lines[index] + QString(4, u' ') + written[index]);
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
