#pragma once

#include "core/contract/puzzle.h"

namespace huisu {

/// One run of a comparison between sets of techniques.
struct Trial {
    QString name; ///< never translated: "plain", "with-few-left", "current", "without-few-left"
    QString title;
    TechniqueSet techniques;
    std::optional<Strategy> completes; ///< the set whose last technique it adds
    std::optional<Outcome> outcome;
};

// These three pass over the techniques that the puzzle cannot use.

/// No technique, and then one more at each rung: those of textbook, of skilled and of fast, and last any
/// other that is among the current ones.
std::vector<Trial> ladderOf(const Puzzle& puzzle, TechniqueSet current);
/// The same with no technique beyond those of one set.
std::vector<Trial> ladderUpTo(const Puzzle& puzzle, TechniqueSet top);
/// The current set, and then that set with each of its techniques off in turn.
std::vector<Trial> leavingOneOut(const Puzzle& puzzle, TechniqueSet current);

/// "52,000× fewer", "1.4× more" or "the same": the nodes of a run against those of another. Empty where both
/// hit their limit, or where the one that did leaves the comparison open.
QString ratioText(const Outcome& run, const Outcome& against);

/// The finished trials. A run that hit its limit has "more than" in the column `bound`.
QString trialsAsCsv(const std::vector<Trial>& trials);

} // namespace huisu
