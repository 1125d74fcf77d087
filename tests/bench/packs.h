#pragma once

#include "core/contract/puzzle.h"
#include "core/search/random.h"

#include <QStringList>

namespace huisu::bench {

QStringList packNames();

/// Fresh puzzles of a named sort; by default as many as the sort usually has. Empty for an unknown name.
std::vector<PuzzlePtr> makePack(const QString& name, std::uint64_t seed, std::optional<int> count = {});

QByteArray textOf(const std::vector<PuzzlePtr>& pack);

} // namespace huisu::bench
