#include "core/search/solve.h"

#include <gtest/gtest.h>

namespace huisu {

namespace {

/// A lopsided binary tree with scattered solutions and scores, so that a wrong order or a lost subtree shows.
struct NoiseModel {
    struct State {
        std::uint64_t hash = 0;
        int depth = 0;
    };
    using Choices = int;
    using Memory = NoMemory;

    Goal aim;
    std::uint64_t seed;

    [[nodiscard]] Goal goal() const { return aim; }
    Verdict start(State& root, Context<Memory>& /*context*/) const {
        root.hash = seed;
        return Verdict::open();
    }
    static Choices choices(const State& /*state*/, Context<Memory>& /*context*/) { return 0; }
    static std::optional<Choice> next(const State& /*state*/, Choices& tried, Context<Memory>& /*context*/) {
        return tried < 2 ? std::optional(Choice(tried++)) : std::nullopt;
    }
    static Verdict visit(const State& parent, Choice choice, State& child, Context<Memory>& /*context*/) {
        const std::uint64_t mixed = (parent.hash + static_cast<int>(choice) + 1) * 0x9e3779b97f4a7c15;
        child = {mixed ^ mixed >> 29, parent.depth + 1};
        if (child.depth < 20)
            return child.depth > 4 && child.hash % 9 == 0 ? Verdict::cut() : Verdict::open();
        return child.hash % 20011 == 0 ? Verdict::solved(static_cast<int>(child.hash >> 40)) : Verdict::cut();
    }
    static std::vector<int> values(const State& state, const Path& /*path*/) {
        return {static_cast<int>(state.hash)};
    }
};

Outcome solveAsTeam(const NoiseModel& model, const Limits& limits = {}) {
    Overseer overseer(limits);
    Machine machine(model);
    machine.run(50);
    return Team(machine, overseer).finish(3);
}

} // namespace

TEST(Team, AnswersAsOneThreadDoes) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        for (const Goal goal : {Goal::First, Goal::Best, Goal::All}) {
            const Outcome alone = solveModel(NoiseModel{goal, seed}, {});
            const Outcome together = solveAsTeam({goal, seed});
            ASSERT_EQ(alone.status, Status::Solved);
            EXPECT_EQ(together.status, Status::Solved);
            EXPECT_EQ(together.solution, alone.solution);
            EXPECT_TRUE(goal == Goal::First || together.tally == alone.tally);
        }
    }
}

TEST(Limits, AStoppedSearchIsNeverCalledImpossible) {
    const NoiseModel model{Goal::All, 1};
    Stop stop;
    stop.request();
    EXPECT_EQ(solveModel(model, {.stop = &stop}).status, Status::Stopped);
    EXPECT_EQ(solveModel(model, {.solutions = 1}).status, Status::Stopped);
    EXPECT_EQ(solveAsTeam(model, {.nodes = 1000}).status, Status::Stopped);
}

TEST(Limits, TheLimitOnNodesIsExact) {
    const NoiseModel model{Goal::First, 1};
    const std::uint64_t needed = solveModel(model, {}).tally.nodes;
    EXPECT_EQ(solveModel(model, {.nodes = needed}).status, Status::Solved);
    EXPECT_EQ(solveModel(model, {.nodes = needed - 1}).status, Status::Stopped);
}

} // namespace huisu
