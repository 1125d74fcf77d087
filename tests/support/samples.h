#pragma once

#include "core/documents/source.h"

namespace huisu {

inline const QString kMayanSample = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n";
/// One move clears it, and no two do.
inline const QString kImpossibleMayan = "2\n0\n0\n1 0\n0\n1 2 1 2 2 0\n";

inline PuzzlePtr puzzleFrom(const QString& text, const Options& options = {}) {
    return readSource(text, {nullptr, options}).value().entries.front().puzzle.value();
}

/// The kind that a text is taken for, or null.
inline const Kind* kindOf(const QString& text) {
    return readSource(text).map([](const Source& source) { return source.kind; }).value_or(nullptr);
}

} // namespace huisu
