#pragma once

#include "core/puzzles/mayan/mayan.h"

namespace huisu::mayan {

inline const QString kSample = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n";

/// A slash stands for a line break.
inline std::vector<Entry> entriesOf(QString text, const Options& options = {}) {
    return kind().read(Text::fromString(text.replace('/', '\n')).value(), options).value();
}

inline PuzzlePtr puzzleOf(const QString& text, const Options& options = {}) {
    return entriesOf(text, options).at(0).puzzle.value();
}

} // namespace huisu::mayan
