#include "core/contract/search.h"
#include "core/explore/explorer.h"
#include "core/search/random.h"
#include "tests/core/puzzles/queens/queens.h"
#include "tests/core/puzzles/queens/queens_model.h"

#include <gtest/gtest.h>
#include <ranges>

namespace huisu {

namespace {

constexpr double kPlentyOfTime = 60;

Settings counting() {
    return {queens::kind().techniquesOf(Strategy::Fast), true};
}

std::unique_ptr<Search> countingQueens(int size) {
    return queens::puzzleOfSize(size)->search(counting());
}

std::vector<Step> allSteps(int size) {
    const auto search = countingQueens(size);
    std::vector<Step> steps{search->step()};
    while (steps.back().kind != StepKind::End)
        steps.push_back(search->advance());
    return steps;
}

Snapshot arrive(Explorer& explorer, const Destination& destination) {
    EXPECT_TRUE(explorer.travel(destination, kPlentyOfTime));
    return explorer.snapshot();
}

std::uint64_t nodesShownOrCollapsed(const TreeNode& node) {
    std::uint64_t sum = node.isCollapsed() ? node.subtree.nodes : 1;
    for (const TreeNode& child : node.children)
        sum += nodesShownOrCollapsed(child);
    return sum;
}

} // namespace

TEST(Explorer, EveryDestinationIsTheFirstStepThatFitsIt) {
    const std::vector<Step> steps = allSteps(7);
    Explorer explorer(queens::puzzleOfSize(7), counting(), 0);
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        const Step& from = steps[random.below(static_cast<int>(steps.size()) - 1)];
        const auto expectAt = [&](const Destination& destination,
                                  const std::function<bool(const Step&)>& fits) {
            const auto first =
                std::find_if(steps.begin() + static_cast<int>(from.number) + 1, steps.end() - 1, fits);
            EXPECT_EQ(arrive(explorer, destination).step, *first);
        };
        const auto leaves = [](int depth) {
            return
                [depth](const Step& step) { return step.kind == StepKind::Backtrack && step.depth <= depth; };
        };
        expectAt(overSubtree(from), leaves(from.depth));
        expectAt(outOfSubtree(from), leaves(from.depth - 1));
        expectAt(toNext(StepKind::Solution, from),
                 [](const Step& step) { return step.kind == StepKind::Solution; });
        expectAt(toNextUse(queens::kEmptyRow, arrive(explorer, toStep(from.number)).tally),
                 [](const Step& step) {
                     return step.kind == StepKind::Cut && step.verdict.technique == queens::kEmptyRow;
                 });
    }
}

TEST(Explorer, APositionThatIsNoLongerVisitedGivesItsDeepestAncestor) {
    Explorer explorer(queens::puzzleOfSize(6), counting());
    const Snapshot reached =
        arrive(explorer, toWaypoint({{Choice(1), Choice(999), Choice(5)}, StepKind::Try}));
    EXPECT_EQ(reached.path, Path{Choice(1)});
    EXPECT_EQ(reached.step.kind, StepKind::Try) << "all below it need not be searched first";
}

TEST(Explorer, TheTreeAccountsForEveryNodeHoweverItIsFolded) {
    Explorer explorer(queens::puzzleOfSize(8), counting(), 0);
    for (const StepNumber step : {0, 40, 9000, 5000}) {
        const Snapshot snapshot = arrive(explorer, toStep(step));
        EXPECT_EQ(nodesShownOrCollapsed(snapshot.tree.root), snapshot.tally.nodes);
    }
    const TreeNode collapsed = explorer.snapshot().tree.root.children.front();
    ASSERT_TRUE(collapsed.isCollapsed());
    EXPECT_EQ(collapsed.subtree.solutions, 4U);
    explorer.toggle(collapsed.subtree.firstStep);
    const TreeNode opened = explorer.snapshot().tree.root.children.front();
    EXPECT_EQ(opened.children.size(), 7U);
    EXPECT_EQ(nodesShownOrCollapsed(opened), collapsed.subtree.nodes);
}

TEST(Explorer, ThinsItsCheckpointsAndStillFindsEveryStep) {
    const std::vector<Step> steps = allSteps(7);
    Explorer explorer(queens::puzzleOfSize(7), counting(), 0);
    std::size_t most = 0;
    int thinnings = 0;
    for (const Step& step : steps) {
        const std::size_t before = explorer.checkpointCount();
        ASSERT_TRUE(explorer.travel(toStep(step.number), kPlentyOfTime));
        thinnings += explorer.checkpointCount() < before ? 1 : 0;
        most = std::max(most, explorer.checkpointCount());
    }
    EXPECT_EQ(most, 1000U);
    EXPECT_GE(thinnings, 3);
    for (const Step& step : steps | std::views::reverse)
        ASSERT_EQ(arrive(explorer, toStep(step.number)).step, step);
}

TEST(Explorer, TellsAnyStepThatWasSearchedWithoutMovingTheView) {
    Explorer explorer(queens::puzzleOfSize(6), counting(), 0);
    arrive(explorer, toStep(200));
    const auto search = countingQueens(6);
    for (; search->step().number < 200; search->advance())
        ASSERT_EQ(explorer.sceneAt(search->step().number).sentence, search->scene({}).sentence);
    EXPECT_EQ(explorer.sceneAt(1'000'000).sentence, search->scene({}).sentence);
    EXPECT_EQ(explorer.snapshot().step.number, 200U);
}

TEST(Explorer, CountsWhatAPruningSaves) {
    // Without the pruning, each free column of the next row is tried, and is a dead end.
    Explorer explorer(queens::puzzleOfSize(7), counting());
    const Snapshot pruned = arrive(explorer, toNextUse(queens::kEmptyRow, {}));
    ASSERT_TRUE(showsPruning(pruned.step));
    EXPECT_EQ(explorer.countSaving(kPlentyOfTime).value().nodes, 7 - pruned.path.size());
}

TEST(Tree, TheFirstNodesAreAllThereAndStopAtTheCap) {
    const auto firstNodes = [](std::uint64_t most) {
        return firstNodesOf(*queens::puzzleOfSize(6), counting(), most, [](std::uint64_t) { return true; })
            .value();
    };
    const std::function<std::uint64_t(const TreeNode&)> sizeOf = [&](const TreeNode& node) {
        std::uint64_t size = 1;
        for (const TreeNode& child : node.children)
            size += sizeOf(child);
        return size;
    };
    const std::uint64_t all = queens::puzzleOfSize(6)->solve(counting(), {}).tally.nodes;
    for (const std::uint64_t most : {std::uint64_t{1}, std::uint64_t{40}, all - 1, all}) {
        const Tree tree = firstNodes(most);
        EXPECT_EQ(sizeOf(tree.root), most);
        EXPECT_EQ(tree.step.kind == StepKind::End, most == all);
    }
}

TEST(Overview, StaysSmallAndKeepsDepthsAndSolutions) {
    const std::vector<Step> steps = allSteps(9);
    Overview overview;
    for (const Step& step : steps)
        overview.add(step);
    ASSERT_GT(overview.stepsPerSpan(), 8U);
    EXPECT_LE(overview.spans().size(), 2048U);
    EXPECT_TRUE(overview.isComplete());
    EXPECT_EQ(overview.records().size(), 1U);
    std::vector<bool> holdsSolution(overview.spans().size());
    std::vector<int> deepest(overview.spans().size());
    for (const Step& step : steps) {
        const std::size_t span = step.number / overview.stepsPerSpan();
        holdsSolution[span] = holdsSolution[span] || step.kind == StepKind::Solution;
        deepest[span] = std::max(deepest[span], step.depth - (step.kind == StepKind::Backtrack ? 1 : 0));
    }
    for (std::size_t i = 0; i < holdsSolution.size(); ++i) {
        EXPECT_EQ(overview.spans()[i].holdsSolution, holdsSolution[i]);
        EXPECT_EQ(overview.spans()[i].deepest, deepest[i]);
    }
}

} // namespace huisu
