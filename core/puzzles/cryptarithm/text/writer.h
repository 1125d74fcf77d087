#pragma once

#include "core/puzzles/cryptarithm/rules/sum.h"

#include <QStringList>

namespace huisu::cryptarithm {

/// One item of a calculation on one line: a word, or else a sign or a bracket.
struct LineItem {
    QString mark;
    int word = -1;
};
/// A long form leaves out its rows, and an exact division its remainder.
[[nodiscard]] std::vector<LineItem> lineOf(const Sum& sum, bool hasRemainder);

[[nodiscard]] QStringList writtenWords(const Sum& sum);
/// The input in the sum's own form, ending with a line break.
[[nodiscard]] QString sumText(const Sum& sum);
/// "9567 + 1085 = 10652", with a to z for the digits above 9.
[[nodiscard]] QString filledText(const Sum& sum, const Filling& filling);
/// The contest's output, or for an equation the filled-in sum; it ends with a line break.
[[nodiscard]] QString answerText(const Sum& sum, const Filling& filling);
/// The sum in columns beside its solution, and the digit of each letter.
[[nodiscard]] QString readableText(const Sum& sum, const Filling& filling);

} // namespace huisu::cryptarithm
