#pragma once

#include "core/contract/puzzle.h"

#include <QStringList>

namespace huisu {

/// The list of puzzles, in the order in which they are offered.
const std::vector<const Kind*>& allKinds();
QStringList kindIds();

Result<const Kind*> findKind(const QString& id);

} // namespace huisu
