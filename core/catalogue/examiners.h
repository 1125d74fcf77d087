#pragma once

#include "core/catalogue/source.h"
#include "core/judge/examiner.h"

namespace huisu {

/// The examiner of each kind in allKinds(). They are a library apart, since solving needs none of them.
const std::vector<const judge::Examiner*>& allExaminers();
const judge::Examiner& examinerOf(const Kind& kind);

/// Reads and solves a file that holds one puzzle.
Result<judge::Case> readCase(const QString& path, const ReadOptions& how, const Limits& limits);

} // namespace huisu
