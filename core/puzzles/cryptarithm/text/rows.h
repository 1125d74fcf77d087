#pragma once

#include "core/puzzles/cryptarithm/text/equation_reader.h"

namespace huisu::cryptarithm {

inline constexpr std::size_t kContestWords = 3;

/// A line that is neither blank nor a comment.
struct Row {
    Line line;          ///< Without a closing comment.
    qsizetype from = 0; ///< Where its label ends: "Puzzle 7:", "7." or "7)".

    [[nodiscard]] QStringView body() const { return line.text.sliced(from).trimmed(); }
    [[nodiscard]] bool hasSign() const { return body().contains(u'=') || body().contains(u'+'); }
    /// A stroke under a title, or over the total of a sum written in columns.
    [[nodiscard]] bool isRule() const;
    [[nodiscard]] Statement lexemes() const { return lexemesOf(line, from); }
    [[nodiscard]] std::vector<Token> tokens() const;
};

[[nodiscard]] std::vector<Row> rowsOf(const Text& text);

[[nodiscard]] bool isLetters(const Token& token);
/// Whether a token stands right under the third word and looks like it, made of the first so many capitals.
[[nodiscard]] bool isFourthWord(const Token& token, const Token& third, qsizetype capitals);

/// A product, difference or the like that is written over several rows, none of which is an equation.
struct OtherOperation {
    Diagnostic refusal;
    std::size_t end = 0; ///< The first row after it.
};

[[nodiscard]] std::optional<OtherOperation> otherOperationAt(const std::vector<Row>& rows, std::size_t first);

} // namespace huisu::cryptarithm
