#pragma once

#include "core/io/text.h"

#include <optional>

namespace huisu::mayan {

/// The lines of a text that make up one puzzle, or a faulty attempt at one.
struct Section {
    using Row = std::vector<Token>;

    QString title;
    std::optional<Token> moves;
    bool isPicture = false;
    /// Lines of numbers, or the rows of a picture with a token for each cell.
    std::vector<Row> rows;

    [[nodiscard]] const Token& firstToken() const { return moves ? *moves : rows.front().front(); }
};

/// Finds the puzzles among titles, comments and printed answers. `width` is the number of columns expected.
std::vector<Section> sectionsOf(const Text& text, int width);

bool endsColumn(const Token& token);
/// In a picture.
bool isEmptyCell(QChar cell);

} // namespace huisu::mayan
