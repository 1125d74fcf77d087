#pragma once

#include "core/puzzles/cryptarithm/text/rows.h"

namespace huisu::cryptarithm {

/// What a word is written in. A word of capitals and small letters has both.
enum Style : unsigned { Capitals = 1, Small = 2, Caseless = 4, Shapes = 8, Letters = 15, Figures = 16 };

/// Where a word ends. Some writers line a Chinese character up as one column, and some as two.
struct Edge {
    qsizetype narrow = 0;
    qsizetype wide = 0;
};

/// A row of a calculation in columns: one word, perhaps with a sign on either side.
struct Tier {
    std::optional<Lexeme> before;
    Token word;
    std::optional<Lexeme> after;
    unsigned style = 0;
    qsizetype places = 0;
    Edge edge;

    [[nodiscard]] bool hasSign() const { return before || after; }
    [[nodiscard]] bool isCapitalised() const { return (style & Letters) == (Capitals | Small); }
};

[[nodiscard]] std::optional<Tier> tierOf(const Row& row);

} // namespace huisu::cryptarithm
