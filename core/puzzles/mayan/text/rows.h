#pragma once

#include "core/io/text.h"

#include <span>

namespace huisu::mayan {

/// A line that holds something, without its comment.
struct Row {
    Line line;
    Token first;
    Token last;
    int size = 0; ///< in tokens
    int zeros = 0;
    bool isNumbers = false; ///< negative ones too
    bool followsBlank = false;

    [[nodiscard]] std::vector<Token> tokens() const { return tokensOf(line); }
    [[nodiscard]] bool endsColumn() const { return last.text == u"0"; }
};

using Rows = std::span<const Row>;

std::vector<Row> rowsOf(const Text& text);

/// Whether there are so many rows, and each ends with 0.
bool endColumns(Rows rows, std::size_t count);
/// A longer word of digits is a row of a picture, unless columns follow it.
bool startsWithMoveCount(Rows rows);

} // namespace huisu::mayan
