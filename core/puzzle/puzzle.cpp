#include "core/puzzle/puzzle.h"

#include "core/puzzle/kind.h"

#include <algorithm>

namespace huisu {

bool Puzzle::isSearchable() const {
    return std::ranges::none_of(problems(), &Problem::blocking);
}

Outcome Puzzle::solveFast(const Stop* stop) const {
    return solve({.techniques = kind().techniquesOf(Strategy::Fast)}, {.stop = stop});
}

Result<PuzzlePtr> finishedPuzzle(const PuzzlePtr& puzzle) {
    for (const Problem& problem : puzzle->problems()) {
        if (problem.blocking)
            return failure(problem.message);
    }
    return puzzle;
}

} // namespace huisu
