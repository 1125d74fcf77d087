#pragma once

#include "core/io/text.h"
#include "core/puzzles/cryptarithm/text/spelling.h"

namespace huisu::cryptarithm {

struct Lexeme {
    enum class Kind { Operand, Plus, Equals, Operator, Bracket, Other };

    Kind kind = Kind::Other;
    Token token;

    [[nodiscard]] bool isWord() const { return kind == Kind::Operand; }
    /// The signs of a plain sum. The others are common in titles too, so they count for less.
    [[nodiscard]] bool isPlusOrEquals() const { return kind == Kind::Plus || kind == Kind::Equals; }
    // By its look alone: only those that group words are of the kind Bracket.
    [[nodiscard]] bool opens() const { return QStringView(u"([{").contains(token.text); }
    [[nodiscard]] bool closes() const { return QStringView(u")]}").contains(token.text); }
    /// A letter, or a times sign: what stands around it tells which.
    [[nodiscard]] bool isX() const { return token.text == u"x" || token.text == u"X"; }
};

/// The lexemes of one sum, which may come from several lines.
using Statement = std::vector<Lexeme>;

/// Splits a line from the index `from` on, leaving out the quotes, brackets and stops around it.
[[nodiscard]] Statement lexemesOf(const Line& line, qsizetype from = 0, bool starsAreWorms = false);

/// The sign of a lexeme, unless it is none that a cryptarithm may have.
[[nodiscard]] std::optional<Sign> signOf(const Lexeme& lexeme);

[[nodiscard]] bool contains(const Statement& statement, Lexeme::Kind kind);
/// Whether it has any sign but an equals sign.
[[nodiscard]] bool calculates(const Statement& statement);
/// Whether it is words and signs or operators by turns, with or without an equals sign.
[[nodiscard]] bool isWordsAndSigns(const Statement& statement);

/// "S E N D" as one word, where every word is spread out like that, with even gaps.
[[nodiscard]] Statement withSpacedWordsJoined(const Statement& statement);

/// Takes the base and the rule on leading zeros from `rules`.
[[nodiscard]] Result<Sum> readEquation(const Statement& statement, Spelling rules);

/// The sum of words that stand in the input as these tokens, or its first flaw with its place.
/// A token may be spread out.
[[nodiscard]] Result<Sum> readWords(const std::vector<Token>& words, Spelling rules);

} // namespace huisu::cryptarithm
