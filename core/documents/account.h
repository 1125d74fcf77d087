#pragma once

#include "core/contract/puzzle.h"

namespace huisu {

/// What the user said about how to read an input.
struct ReadOptions {
    const Kind* kind = nullptr; ///< otherwise the readers' claims decide
    Options options;
};

enum class LineUse : std::uint8_t {
    Note, ///< a title, comment, frame or printed answer, or blank
    Puzzle,
    PassedOver,
};

/// What became of every line of a text.
struct Account {
    const Kind* kind = nullptr;
    std::vector<Entry> entries;    ///< at least one
    std::vector<Doubt> passedOver; ///< in the order of their lines
    Text text;
    std::vector<LineUse> uses; ///< for each line

    /// All that is doubtful about an entry. What the file passes over is told with its first.
    [[nodiscard]] std::vector<Diagnostic> warningsOf(std::size_t entry) const;
};

std::vector<Diagnostic> warningsIn(const std::vector<Doubt>& doubts);

/// Lets every kind read the text, and gives each line to the best claim on it. The file is of the kind with
/// the most lines, unless one of higher precedence has a whole puzzle. Whatever is left, and is no note, is
/// reported.
Result<Account> accountOf(const Text& text, const ReadOptions& how);

} // namespace huisu
