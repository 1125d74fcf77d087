#pragma once

// What a kind's reader says of a text. It knows its own forms alone: it tells which lines it used and how
// sure it is of them, and core/documents/account.h settles what two readers both claim.

#include "core/io/error.h"

#include <memory>
#include <vector>

namespace huisu {

class Puzzle;
using PuzzlePtr = std::shared_ptr<const Puzzle>;

/// Lines of a text, both ends included. They count from 1.
struct LineSpan {
    int first = 0;
    int last = 0;

    [[nodiscard]] int size() const { return last - first + 1; }
    [[nodiscard]] bool has(int line) const { return line >= first && line <= last; }
};

/// How surely some lines are meant as a puzzle of the reader's kind, whether or not they make a whole one.
enum class Claim {
    Trace,  ///< only in a file that holds this kind anyway
    Guess,  ///< if nothing else explains them
    Likely, ///< unless another kind is sure
    Sure,
};

/// Something that the writer may have meant otherwise.
struct Doubt {
    Diagnostic warning;                 ///< has no message where the entry's error says it all
    QString otherName;                  ///< of the other reading, to stand on a button
    PuzzlePtr other;                    ///< null where there is none to offer
    std::optional<LineSpan> otherLines; ///< where it is read from other lines
};

/// One puzzle of a file, or the reason why it cannot be read.
struct Entry {
    Result<PuzzlePtr> puzzle;
    LineSpan lines;
    Claim claim = Claim::Sure;
    std::vector<Doubt> doubts;
    QString title; ///< a reader gives only one that stands within the lines
};

} // namespace huisu
