#include "core/search/failed_table.h"
#include "core/search/solve.h"

#include <gtest/gtest.h>

#include <thread>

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
    int scores = 1 << 24; ///< with few, the best is shared
    std::function<void()> onVisit;
    bool fixedOrder = true;

    [[nodiscard]] bool hasFixedOrder() const { return fixedOrder; }
    [[nodiscard]] Goal goal() const { return aim; }
    Verdict start(State& root, Context<Memory>& /*context*/) const {
        root.hash = seed;
        return Verdict::open();
    }
    static Choices choices(const State& /*state*/, Context<Memory>& /*context*/) { return 0; }
    static std::optional<Choice> next(const State& /*state*/, Choices& tried, Context<Memory>& /*context*/) {
        return tried < 2 ? std::optional(Choice(tried++)) : std::nullopt;
    }
    Verdict visit(const State& parent, Choice choice, State& child, Context<Memory>& /*context*/) const {
        if (onVisit)
            onVisit();
        const std::uint64_t mixed = (parent.hash + static_cast<int>(choice) + 1) * 0x9e3779b97f4a7c15;
        child = {mixed ^ mixed >> 29, parent.depth + 1};
        if (child.depth < 20)
            return child.depth > 4 && child.hash % 9 == 0 ? Verdict::cut() : Verdict::open();
        return child.hash % 20011 == 0 ? Verdict::solved(static_cast<int>(child.hash >> 40) % scores)
                                       : Verdict::cut();
    }
    static std::vector<int> values(const State& state, const Path& /*path*/) {
        return {static_cast<int>(state.hash)};
    }
};

/// Four long chains hang from the root, and all but the first end in a solution of one score. Whoever
/// searches the second waits until the fourth is reached, by which time another thread has handed in the
/// third.
struct OvertakingModel {
    struct State {
        int chain = -1;
        int depth = 0;
    };
    using Choices = int;
    using Memory = NoMemory;
    static constexpr int kLength = 2000;

    Goal aim;
    bool fixedOrder;
    mutable std::atomic<bool> fourthReached = false;

    [[nodiscard]] Goal goal() const { return aim; }
    [[nodiscard]] bool hasFixedOrder() const { return fixedOrder; }
    static Verdict start(State& /*root*/, Context<Memory>& /*context*/) { return Verdict::open(); }
    static Choices choices(const State& /*state*/, Context<Memory>& /*context*/) { return 0; }
    static std::optional<Choice> next(const State& state, Choices& tried, Context<Memory>& /*context*/) {
        return tried < (state.depth == 0 ? 4 : 1) ? std::optional(Choice(tried++)) : std::nullopt;
    }
    Verdict visit(const State& parent, Choice choice, State& child, Context<Memory>& context) const {
        child = {parent.depth == 0 ? static_cast<int>(choice) : parent.chain, parent.depth + 1};
        if (child.chain == 3)
            fourthReached = true;
        // On Windows, GCC 12's atomic::wait() can miss its notification and sleep for ever.
        while (child.chain == 1 && child.depth == 200 && !fourthReached)
            std::this_thread::yield();
        if (child.depth < kLength)
            return Verdict::open();
        const bool isBeaten = aim == Goal::Best && context.best >= 1;
        return child.chain == 0 || isBeaten ? Verdict::cut() : Verdict::solved(1);
    }
    static std::vector<int> values(const State& state, const Path& /*path*/) { return {-state.chain}; }
};

struct ModelWithTable : NoiseModel {
    mutable FailedTable failed{kMegabyte};
    [[nodiscard]] FailedTable& table() const { return failed; }
};

Outcome solveAsTeam(const NoiseModel& model, Limits limits = {}) {
    SpareCores cores(3);
    limits.cores = &cores;
    limits.secondsAlone = 0;
    return solveModel(model, limits);
}

} // namespace

TEST(Team, AnswersAsOneThreadDoes) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        for (const Goal goal : {Goal::First, Goal::Best, Goal::All}) {
            const NoiseModel model{goal, seed, seed % 2 == 0 ? 2 : 1 << 24};
            const Outcome alone = solveModel(model, {});
            const Outcome together = solveAsTeam(model);
            EXPECT_EQ(together.threads, 4);
            ASSERT_EQ(alone.status, Status::Solved);
            EXPECT_EQ(together.status, Status::Solved);
            EXPECT_EQ(together.solution, alone.solution);
            EXPECT_TRUE(goal == Goal::First || together.tally == alone.tally);
        }
    }
}

TEST(Team, OfEqualSolutionsTheEarlierWinsThoughItIsFoundLater) {
    const auto winnerOf = [](Goal goal, bool fixedOrder) {
        SpareCores cores(1);
        return -solveModel(OvertakingModel{goal, fixedOrder}, {.cores = &cores, .secondsAlone = 0})
                    .solution.value()
                    .values.front();
    };
    EXPECT_EQ(winnerOf(Goal::Best, true), 1);
    EXPECT_EQ(winnerOf(Goal::All, true), 1);
    // Without a fixed order nothing is earlier, and the lowest values win.
    EXPECT_EQ(winnerOf(Goal::All, false), 3);
}

TEST(Limits, ARunningSearchGainsTheMemoryThatOthersLeave) {
    for (const int helpers : {0, 1}) {
        std::atomic<int> searches = 4;
        std::atomic<int> visits = 0;
        std::size_t share = 0;
        ModelWithTable model{{.aim = Goal::All, .seed = 1}};
        const std::size_t whole = model.table().capacity();
        model.onVisit = [&] {
            if (++visits == 1000) {
                share = model.table().capacity();
                searches = 1;
            }
        };
        SpareCores cores(helpers);
        solveModel(model, {.cores = &cores, .secondsAlone = 0, .searches = &searches});
        EXPECT_EQ(share, whole / 4);
        EXPECT_EQ(model.table().capacity(), whole);
    }
}

TEST(Team, WithoutAFixedOrderOnlyACountIsShared) {
    for (const Goal goal : {Goal::First, Goal::Best, Goal::All}) {
        const NoiseModel model{.aim = goal, .seed = 1, .scores = 2, .fixedOrder = false};
        const Outcome together = solveAsTeam(model);
        EXPECT_EQ(together.threads, goal == Goal::All ? 4 : 1);
        EXPECT_EQ(together.solution, solveModel(model, {}).solution);
    }
}

TEST(Team, TakesOnCoresThatComeFreeLater) {
    SpareCores cores(1);
    std::atomic<int> visits = 0;
    const auto freeACoreNowAndThen = [&] {
        if (const int visit = ++visits; visit == 5'000 || visit == 50'000)
            cores.give(1);
    };
    const NoiseModel model{.aim = Goal::All, .seed = 1, .onVisit = freeACoreNowAndThen};
    EXPECT_EQ(solveModel(model, {.cores = &cores, .secondsAlone = 0}).threads, 4);
    EXPECT_EQ(cores.borrowAll(), 3);
}

TEST(Team, HandsALackOfMemoryOnAnyThreadToItsCaller) {
    const auto failOnAHelper = [caller = std::this_thread::get_id(), visits = 0,
                                failed = std::make_shared<std::atomic<bool>>()]() mutable {
        if (std::this_thread::get_id() != caller) {
            *failed = true;
            throw std::bad_alloc();
        }
        // The caller must not finish the search before a helper has had a turn.
        if (++visits > 1000 && !*failed)
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
    };
    EXPECT_THROW(solveAsTeam({.aim = Goal::All, .seed = 1, .onVisit = failOnAHelper}), std::bad_alloc);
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
