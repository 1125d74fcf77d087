#pragma once

#include "core/puzzles/mayan/mayan.h"
#include "tests/support/samples.h"

namespace huisu::mayan {

/// A slash stands for a line break.
inline std::vector<Entry> entriesOf(QString text, const Options& options = {}) {
    return kind().read(Text::fromString(text.replace('/', '\n')).value(), options).value();
}

inline PuzzlePtr puzzleOf(const QString& text, const Options& options = {}) {
    return entriesOf(text, options).at(0).puzzle.value();
}

} // namespace huisu::mayan
