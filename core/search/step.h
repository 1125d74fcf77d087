#pragma once

#include "core/search/technique.h"

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

namespace huisu {

/// An edge of the search tree, in a puzzle's own code. A choice describes itself, without the position it is
/// made in. Documents store choices, so a code never changes its meaning.
enum class Choice : std::uint32_t {};

/// The choices that lead from the root to a node.
using Path = std::vector<Choice>;

inline constexpr int kNoScore = std::numeric_limits<int>::min();

/// What a node turned out to be when it was entered.
struct Verdict {
    enum Kind : std::uint8_t { Open, Cut, Solved };

    Kind kind = Open;
    TechniqueId technique = kByTheRules; ///< of a cut
    int score = 0;                       ///< of a solution

    static constexpr Verdict open() { return {}; }
    static constexpr Verdict cut(TechniqueId by = kByTheRules) { return {Cut, by}; }
    static constexpr Verdict solved(int points = 0) { return {Solved, kByTheRules, points}; }
    bool operator==(const Verdict&) const = default;
};

/// A search is Start, then for each node Try, perhaps Cut or Solution, its children and Backtrack, then End.
enum class StepKind : std::uint8_t { Start, Try, Cut, Solution, Backtrack, End };
inline constexpr std::array kStepNames{"start", "try", "cut", "solution", "backtrack", "end"};
/// As files have it.
constexpr const char* nameOf(StepKind kind) {
    return kStepNames[static_cast<std::size_t>(kind)];
}

using StepNumber = std::uint64_t;

struct Step {
    StepNumber number = 0;
    StepKind kind = StepKind::Start;
    int depth = 0; ///< of the node that the step is about; a backtrack is about the node it leaves
    Choice choice{};
    Verdict verdict;
    bool record = false; ///< a solution that beats all before it, as the first always does

    bool operator==(const Step&) const = default;
};

/// A place in a search. It is a path and not a step number, since numbers shift when a search improves.
struct Waypoint {
    Path path;
    StepKind kind = StepKind::Start;

    bool operator==(const Waypoint&) const = default;
};

/// A node and all below it, in brief. Its first step identifies it.
struct Subtree {
    Choice choice{};
    Verdict verdict;
    StepNumber firstStep = 0;
    StepNumber lastStep = 0; ///< the backtrack out of it; 0 while the search is still inside
    std::uint64_t nodes = 0;
    std::uint64_t solutions = 0;
    int best = kNoScore; ///< of the solutions in its finished parts

    bool operator==(const Subtree&) const = default;
};

struct Tally {
    std::uint64_t nodes = 0; ///< the root included
    std::uint64_t solutions = 0;
    /// Branches cut, choices discarded or deductions made by each technique, and dead ends at kByTheRules.
    std::array<std::uint64_t, kMaxTechniques + 1> uses{};

    Tally& operator+=(const Tally& other) {
        nodes += other.nodes;
        solutions += other.solutions;
        for (std::size_t id = 0; id < uses.size(); ++id)
            uses[id] += other.uses[id];
        return *this;
    }
    friend Tally operator-(Tally later, const Tally& earlier) {
        later.nodes -= earlier.nodes;
        later.solutions -= earlier.solutions;
        for (std::size_t id = 0; id < later.uses.size(); ++id)
            later.uses[id] -= earlier.uses[id];
        return later;
    }
    bool operator==(const Tally&) const = default;
};

/// A solution in its puzzle's own code: the moves, or the digit of each letter or cell.
struct Solution {
    std::vector<int> values;
    int score = 0;

    bool operator==(const Solution&) const = default;
};

} // namespace huisu
