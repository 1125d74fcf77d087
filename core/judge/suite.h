#pragma once

#include "core/judge/generator.h"

namespace huisu::judge {

inline constexpr int kMostTests = 1000;
/// A suite's difficulty is measured up to this many textbook nodes.
inline constexpr std::uint64_t kSuiteNodeCap = 1'000'000;

struct SuiteTest {
    Case test;
    std::uint64_t nodes = 0;

    static SuiteTest measure(const Case& test, const Stop& stop) {
        return {test, test.textbookNodes(kSuiteNodeCap, {.stop = &stop})};
    }
};

/// The name of a test's files, without .in or .out: "mayan01".
QString suiteTestName(const Kind& kind, std::size_t index);

/// Tests for a judge, from trivial to hard.
struct Suite {
    std::vector<SuiteTest> tests;
    std::vector<Mistake> uncaught; ///< for want of room, or because of the wishes

    [[nodiscard]] QString nameOf(std::size_t index) const;
    /// Makes the folder where it is missing. A failure's message names the file.
    [[nodiscard]] Result<void> save(const QString& folder) const;
    /// Names the folder's tests that are not of this suite. Empty where there are none.
    [[nodiscard]] QString noteOnOthersIn(const QString& folder) const;
};

Result<Suite> makeSuite(const Generator& generator, int size, Random& random);

} // namespace huisu::judge
