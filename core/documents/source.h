#pragma once

#include "core/contract/examination.h"
#include "core/documents/lesson.h"

namespace huisu {

/// What the user said about how to read an input.
struct ReadOptions {
    const Kind* kind = nullptr; ///< otherwise detected
    Options options;
};

/// What a file or the clipboard holds: puzzles in any text form, or one document.
struct Source {
    const Kind* kind = nullptr;
    std::vector<Entry> entries; ///< at least one
    std::optional<Lesson> lesson;
    QByteArray fingerprint; ///< of the bytes that a document was read from
};

/// The one way in, for opening, pasting, dropping and the command line.
Result<Source> readSource(const QString& text, const ReadOptions& how = {});
Result<Source> readSourceBytes(const QByteArray& bytes, const ReadOptions& how = {});
Result<Source> readSourceFile(const QString& path, const ReadOptions& how = {});

/// Reads and solves a file that holds one puzzle.
Result<judge::Case> readCase(const QString& path, const ReadOptions& how, const Limits& limits);

} // namespace huisu
