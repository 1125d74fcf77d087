#pragma once

#include "core/contract/puzzle.h"

namespace huisu {

/// One run of a comparison between sets of techniques.
struct Trial {
    QString name; ///< never translated: "textbook", "current", "without-colour-count"
    QString title;
    TechniqueSet techniques;
    std::optional<Outcome> outcome;
};

/// The current set, the current set with each of its techniques off in turn, textbook and fast.
std::vector<Trial> trialsFor(const Kind& kind, TechniqueSet current);

/// The finished trials. A run that hit its limit has "more than" in the column `bound`.
QString trialsAsCsv(const std::vector<Trial>& trials);

} // namespace huisu
