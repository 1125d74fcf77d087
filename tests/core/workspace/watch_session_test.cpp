#include "core/puzzles/puzzles.h"
#include "core/workspace/watch_session.h"
#include "tests/support/samples.h"
#include "tests/support/with_events.h"

namespace huisu {

namespace {

/// A search paused beside a collapsed subtree, which is opened at an awkward moment.
class OpeningASubtree : public test::WithEvents {
protected:
    static constexpr StepNumber kStep = 600;

    void SetUp() override {
        const PuzzlePtr puzzle = puzzleFrom(kMayanSample);
        watch.load(puzzle, {puzzle->kind().techniquesOf(Strategy::Textbook)});
        watch.go(toStep(kStep));
        ASSERT_TRUE(eventually([this] { return watch.state() == WatchSession::State::Paused; }));
        const auto collapsed = std::ranges::find_if(branches(), &TreeNode::isCollapsed);
        ASSERT_NE(collapsed, branches().end());
        branch = collapsed - branches().begin();
    }

    [[nodiscard]] const std::vector<TreeNode>& branches() const {
        return watch.snapshot()->tree.root.children;
    }
    void open() { watch.toggleSubtree(branches()[branch].subtree.firstStep); }
    bool isShownOpenAt(StepNumber step) {
        return eventually([&] { return !branches()[branch].isCollapsed(); }) && watch.step().number == step;
    }

    /// Plays one step, after which the next is more than a day away.
    bool playsAndWaits() {
        watch.setSpeed(1e-5);
        watch.play();
        return eventually([this] { return watch.step().number == kStep + 1; });
    }

    Animator animator;
    WatchSession watch{animator};
    std::size_t branch = 0;
};

TEST_F(OpeningASubtree, WhileAStepIsOnItsWayShowsAtThatStep) {
    watch.stepForward();
    open();
    EXPECT_TRUE(isShownOpenAt(kStep + 1));
    EXPECT_EQ(watch.state(), WatchSession::State::Paused);
}

TEST_F(OpeningASubtree, BetweenTwoStepsShowsOnAPause) {
    ASSERT_TRUE(playsAndWaits());
    open();
    watch.pause();
    EXPECT_TRUE(isShownOpenAt(kStep + 1));
    EXPECT_EQ(watch.state(), WatchSession::State::Paused);
}

TEST_F(OpeningASubtree, BetweenTwoStepsShowsOnAStop) {
    ASSERT_TRUE(playsAndWaits());
    open();
    watch.stop();
    EXPECT_TRUE(isShownOpenAt(kStep + 1));
    EXPECT_EQ(watch.state(), WatchSession::State::Stopped);
}

} // namespace

} // namespace huisu
