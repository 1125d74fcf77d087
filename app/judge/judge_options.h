#pragma once

#include "core/contract/examination.h"

namespace huisu {

/// The examiner of the puzzle that is the command's one argument.
Result<const judge::Examiner*> namedExaminer(const QStringList& positional);
Result<std::optional<std::uint64_t>> seedOption(const Options& options);

} // namespace huisu
