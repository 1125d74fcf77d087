#pragma once

#include "core/contract/puzzle.h"
#include "core/search/random.h"

namespace huisu::test {

/// What a naive solver, which shares no code with the product, knows of a puzzle.
struct Truth {
    std::uint64_t solutions = 0;
    /// Whether this is a right contest output for the puzzle, which has a solution.
    std::function<bool(const QString&)> accepts;
};

/// A family of puzzles, as the contract suite and the benchmark of exactness try it.
struct Subject {
    const char* name = "";
    const Kind* kind = nullptr;
    /// Small enough to be counted with every technique off.
    std::function<PuzzlePtr(Random&)> randomPuzzle;
    std::function<Truth(const Puzzle&)> naive;
    /// A puzzle that takes the textbook search many thousands of nodes, so that threads have work to share.
    std::function<PuzzlePtr(Random&)> longPuzzle;
    int rounds = 60;
};

/// How a search or a count differs from the truth. Empty where both agree with it.
inline QString faultOf(const Puzzle& puzzle, const Outcome& answer, const Outcome& count,
                       const Truth& truth) {
    if (answer.status != (truth.solutions > 0 ? Status::Solved : Status::Unsolvable))
        return QString("the verdict is wrong: there are %1 solutions").arg(truth.solutions);
    if (answer.solution && !truth.accepts(puzzle.contestAnswer(*answer.solution)))
        return "this answer is wrong: " + puzzle.contestAnswer(*answer.solution);
    if (count.tally.solutions != truth.solutions)
        return QString("%1 solutions were counted, of %2").arg(count.tally.solutions).arg(truth.solutions);
    return {};
}

} // namespace huisu::test
