#pragma once

#include "core/contract/examination.h"
#include "core/documents/account.h"
#include "core/documents/contents.h"

namespace huisu {

/// What a file or the clipboard holds: puzzles in any text form, or one document, which has no lines.
struct Source : Account {
    std::optional<Contents> document;
    QByteArray fingerprint; ///< of the bytes that a document was read from
};

/// The one way in, for opening, pasting, dropping and the command line.
Result<Source> readSource(const QString& text, const ReadOptions& how = {});
Result<Source> readSourceBytes(const QByteArray& bytes, const ReadOptions& how = {});
Result<Source> readSourceFile(const QString& path, const ReadOptions& how = {});

/// Why a picture is not read.
Diagnostic pictureRefusal();

/// Reads and solves a file that holds one puzzle.
Result<judge::Case> readCase(const QString& path, const ReadOptions& how, const Limits& limits);

} // namespace huisu
