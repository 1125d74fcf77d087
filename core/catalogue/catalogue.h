#pragma once

#include "core/puzzle/kind.h"

namespace huisu {

/// The list of puzzles, in the order in which they are offered.
const std::vector<const Kind*>& allKinds();

Result<const Kind*> findKind(const QString& id);

/// The one way from text to puzzles, for files, the clipboard and the command line. The kind is detected
/// unless it is given. A result holds at least one entry.
Result<std::vector<Entry>> readPuzzles(const Text& text, const Options& options = {},
                                       const Kind* kind = nullptr);

} // namespace huisu
