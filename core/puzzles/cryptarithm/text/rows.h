#pragma once

#include "core/contract/reading.h"
#include "core/puzzles/cryptarithm/text/equation_reader.h"

#include <span>

namespace huisu::cryptarithm {

/// A line that is neither blank nor a comment.
struct Row {
    Line line;          ///< Without a closing comment.
    qsizetype from = 0; ///< Where its label ends: "Puzzle 7:", "7.", "(7)" or "⑦".
    bool starsAreWorms = false;

    [[nodiscard]] QStringView label() const;
    [[nodiscard]] QStringView body() const { return line.text.sliced(from).trimmed(); }
    [[nodiscard]] bool hasSign() const { return body().contains(u'=') || body().contains(u'+'); }
    /// A stroke under a title, or over the total of a sum in columns. The sum's + may stand at one end.
    [[nodiscard]] bool isRule() const;
    [[nodiscard]] bool follows(const Row& above) const { return line.number == above.line.number + 1; }
    [[nodiscard]] Statement lexemes() const { return lexemesOf(line, from, starsAreWorms); }
};

using Rows = std::span<const Row>;

[[nodiscard]] std::vector<Row> rowsOf(const Text& text);
/// Where the number that opens an item of a list ends, or 0.
[[nodiscard]] qsizetype endOfListNumber(QStringView text);

/// One sum of a file, or the reason why it cannot be read.
struct Found {
    Result<Sum> sum;
    Rows rows;
    Claim claim = Claim::Sure;
    std::vector<Doubt> doubts;
};

} // namespace huisu::cryptarithm
