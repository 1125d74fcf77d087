#pragma once

#include "core/contract/puzzle.h"
#include "core/puzzles/mayan/search/model.h"
#include "core/puzzles/mayan/story/picture.h"

namespace huisu::mayan {

/// A node of the search, as the scenes take it.
struct Position {
    Level level;
    int made = 0;

    [[nodiscard]] int movesLeft() const { return level.moves - made; }
    [[nodiscard]] Scene still(QString sentence, Cells marked = 0, Tone tone = Tone::Accent) const {
        return stillScene(level, made, std::move(sentence), marked, tone);
    }
};

/// The machine's current step, in pictures and a sentence.
Scene narrate(const Machine<Model>& machine);

/// Why the search goes no further from a position.
Scene cutScene(const Position& position, TechniqueId technique);
/// "2,1→", or "n = 3" for a length.
QString labelOf(Choice choice);

/// In the order of their ids.
std::vector<DescribedTechnique> describeTechniques();
/// The search as pseudo-code.
std::vector<CodeLine> describeSearch();

} // namespace huisu::mayan
