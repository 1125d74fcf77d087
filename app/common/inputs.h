#pragma once

#include "core/contract/report.h"
#include "core/documents/source.h"

namespace huisu {

/// `name` is that of the file.
void printWarnings(const std::vector<Diagnostic>& warnings, const QString& name);
/// Prints what is doubtful about an entry, and what is unusual in its puzzle. Returns the doubts alone.
std::vector<Diagnostic> printWarnings(const Source& source, std::size_t index, const QString& name);
/// Prints why a puzzle without a solution may be meant for other rules, if it may.
void printOtherRulesHint(const Report& report);

/// Fails where writing `output` would replace `input`. The input "-" is standard input.
Result<void> protectInput(const QString& input, const QString& output);

} // namespace huisu
