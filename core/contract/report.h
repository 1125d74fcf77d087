#pragma once

#include "core/contract/puzzle.h"

namespace huisu {

enum class TextFormat { Contest, Readable, Json };

/// A puzzle and what a search made of it.
struct Report {
    PuzzlePtr puzzle;
    Settings settings;
    Outcome outcome;
    std::optional<Diagnostic> failure; ///< what stopped the search, where that was no limit
    std::vector<Diagnostic> warnings;  ///< of how the puzzle was read

    /// The output for this puzzle, ending with a line break. Only Readable changes with the language.
    [[nodiscard]] QString text(TextFormat format) const;
    /// One sentence: solved, proved impossible, stopped, or the count.
    [[nodiscard]] QString verdict() const;
    /// Nodes, time and the uses of each technique, a line each.
    [[nodiscard]] QString statistics() const;
};

/// The output that stands for a puzzle that could not be read.
QString invalidPuzzleText(const Kind* kind, const QString& message, TextFormat format);

} // namespace huisu
