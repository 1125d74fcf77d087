#pragma once

#include "app/common/arguments.h"
#include "core/contract/examination.h"
#include "core/judge/program.h"

namespace huisu {

/// The examiner of the puzzle that is the command's one argument.
Result<const judge::Examiner*> namedExaminer(const QStringList& positional);
Result<std::optional<std::uint64_t>> seedOption(const Options& options);

/// --time-limit and --compiler.
void addCommandOptions(Arguments& arguments);
/// The user's command is all that follows the first positional argument.
Result<judge::Invocation> commandOf(const Arguments& arguments);

} // namespace huisu
