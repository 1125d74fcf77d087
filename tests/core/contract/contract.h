#pragma once

#include "tests/core/contract/subject.h"

#include <gtest/gtest.h>

namespace huisu::test {

inline void PrintTo(const Subject& subject, std::ostream* out) {
    *out << subject.name;
}

/// What every puzzle must do. A puzzle's tests link huisu_contract_suite and say
///   INSTANTIATE_TEST_SUITE_P(Name, Contract, testing::ValuesIn(subjects));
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
