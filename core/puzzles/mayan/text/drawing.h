#pragma once

#include "core/contract/reading.h"
#include "core/puzzles/mayan/rules/level.h"
#include "core/puzzles/mayan/text/rows.h"

namespace huisu::mayan {

/// A board drawn in text, row by row from the top: what the manual calls a picture.
struct TextDrawing {
    using Cells = std::vector<Token>;

    std::vector<Cells> rows; ///< one for each Row that it takes
    std::vector<Doubt> doubts;

    [[nodiscard]] bool isLettersOnly() const;
    /// Whether it has the few colours, each of many blocks, that words do not.
    [[nodiscard]] bool repeatsColours() const;
    [[nodiscard]] const Token* floatingBlock() const;
};

// Each gives the drawing that starts in the first row, or one without rows.

/// With a mark in every cell: "..4.3" or ". . 4 . 3".
TextDrawing markedDrawingAt(Rows rows, bool afterMoves);
/// As rows of equally many numbers: "0 0 4 0 3".
TextDrawing numberDrawingAt(Rows rows);
/// With spaces for its empty cells, and no block floating: "  4 3". `width` is the board's, where that is
/// set.
TextDrawing gappedDrawingAt(Rows rows, std::optional<int> width);

/// Unless `isSized`, the level gets the drawing's width, and its usual height if that is enough.
Result<Level> readDrawing(const TextDrawing& drawing, Level level, bool isSized);

} // namespace huisu::mayan
