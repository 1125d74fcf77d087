#pragma once

#include "core/contract/puzzle.h"
#include "core/search/random.h"

#include <gtest/gtest.h>

namespace huisu::test {

/// What a naive solver, which shares no code with the product, knows of a puzzle.
struct Truth {
    std::uint64_t solutions = 0;
    /// Whether this is a right contest output for the puzzle, which has a solution.
    std::function<bool(const QString&)> accepts;
};

/// A puzzle's side of the contract.
struct Subject {
    const Kind* kind = nullptr;
    /// Small enough to be counted with every technique off.
    std::function<PuzzlePtr(Random&)> randomPuzzle;
    std::function<Truth(const Puzzle&)> naive;
    /// A puzzle that takes the textbook search many thousands of nodes, so that threads have work to share.
    std::function<PuzzlePtr(Random&)> longPuzzle;
    int rounds = 60;
};

inline void PrintTo(const Subject& subject, std::ostream* out) {
    *out << subject.kind->id().toStdString();
}

/// What every puzzle must do. A puzzle's tests link huisu_contract and say
///   INSTANTIATE_TEST_SUITE_P(Name, Contract, testing::Values(Subject{...}));
class Contract : public testing::TestWithParam<Subject> {
protected:
    static const Kind& kind() { return *GetParam().kind; }
    static Settings settingsOf(Strategy strategy, bool counting = false) {
        return {kind().techniquesOf(strategy), counting};
    }
    /// Runs `check` on seeded random puzzles, and stops at the first that fails.
    static void forRandomPuzzles(int rounds, const std::function<void(const PuzzlePtr&, Random&)>& check);
};

} // namespace huisu::test
