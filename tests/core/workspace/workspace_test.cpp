#include "core/puzzles/puzzles.h"
#include "core/workspace/workspace.h"
#include "tests/support/samples.h"
#include "tests/support/spy_puzzle.h"
#include "tests/support/with_events.h"

#include <thread>

namespace huisu {

namespace {

using enum Command;
using Shown = Watching::Shown;

/// A game whose advice solves one puzzle.
class SolvingGame final : public Game {
public:
    explicit SolvingGame(PuzzlePtr puzzle) : puzzle_(std::move(puzzle)) {}

    [[nodiscard]] Standing standing() const override { return Standing::Playing; }
    [[nodiscard]] Scene scene() const override { return puzzle_->scene(); }
    [[nodiscard]] PuzzlePtr rest() const override { return puzzle_; }

private:
    [[nodiscard]] std::optional<Advice> adviseWith(const Solver& solve) const override {
        const Outcome outcome = solve(*puzzle_);
        return outcome.status == Status::Stopped ? std::nullopt
                                                 : std::optional(Advice{outcome.solution.has_value()});
    }

    PuzzlePtr puzzle_;
};

/// A drawing whose game thinks about `thought`.
class Playable final : public test::SpyPuzzle {
public:
    explicit Playable(const PuzzlePtr& thought) : SpyPuzzle(thought), thought_(thought) {}
    [[nodiscard]] GamePtr play() const override { return std::make_shared<SolvingGame>(thought_); }

private:
    PuzzlePtr thought_;
};

class WindowWithoutWidgets : public test::WithEvents {
protected:
    void SetUp() override { workspace.replacePuzzle(puzzleFrom(kMayanSample)); }

    bool reaches(WatchSession::State wanted) {
        return eventually([&] {
            return workspace.watchSession().state() == wanted && workspace.watchSession().snapshot();
        });
    }

    /// Plays a game whose solver goes on until it is stopped.
    void playAnEndlessThought() {
        workspace.replacePuzzle(std::make_shared<Playable>(
            std::make_shared<test::SpyPuzzle>(puzzleFrom(kMayanSample), [this](const Limits& limits) {
                secondsAllowed = limits.seconds.value_or(0);
                ++thinking;
                while (!limits.stop->requested())
                    std::this_thread::yield();
                --thinking;
            })));
        workspace.perform(PlayMode);
    }

    std::atomic<int> thinking = 0;
    std::atomic<double> secondsAllowed = 0;
    Workspace workspace;
    const WindowState& state = workspace.state();
};

TEST_F(WindowWithoutWidgets, ADraftCanOnlyBeDrawn) {
    workspace.perform(Clear);
    for (const Command command : {PlayMode, WatchMode, Solve, Command::Run, Replay, Hint}) {
        EXPECT_FALSE(state.allows(command));
        workspace.perform(command);
        EXPECT_EQ(state.mode(), Mode::Draw);
    }
    EXPECT_EQ(state.notice.tone, Notice::Warning);
    workspace.perform(Undo);
    EXPECT_TRUE(state.allows(Command::Run));
}

TEST_F(WindowWithoutWidgets, AViewIsToldOfEachChangeOnceWithTheStateBefore) {
    const QObject view;
    std::vector<Mode> modes;
    WindowState shown;
    workspace.follow(&view, [&](const WindowState& now, const WindowState& before) {
        EXPECT_TRUE(before == shown && now != before);
        if (now.kind != before.kind || now.mode() != before.mode())
            modes.push_back(now.mode());
        shown = now;
    });
    for (const Command command : {PlayMode, PlayMode, WatchMode, DrawMode})
        workspace.perform(command);
    EXPECT_EQ(modes, (std::vector{Mode::Draw, Mode::Play, Mode::Watch, Mode::Draw}));
    EXPECT_EQ(shown, state);
}

TEST_F(WindowWithoutWidgets, TheBoardGoesFromTheSearchToTheAnswerAndBack) {
    workspace.perform(Last);
    ASSERT_TRUE(reaches(WatchSession::State::Finished));
    const QString atTheEnd = workspace.scene().sentence;
    EXPECT_EQ(state.activity, Activity(Watching{Shown::Search}));
    EXPECT_EQ(state.notice, (Notice{Notice::Success, "Solved."}));

    workspace.perform(Replay);
    EXPECT_EQ(state.activity, Activity(Watching{Shown::Answer}));
    ASSERT_TRUE(eventually([&] { return workspace.answerSession().chosenMove() == 2; }));
    EXPECT_TRUE(workspace.scene().sentence.startsWith("Move 3"));

    workspace.perform(WatchMode);
    EXPECT_EQ(state.activity, Activity(Watching{Shown::Search}));
    EXPECT_TRUE(eventually([&] { return workspace.scene().sentence == atTheEnd; }));
}

TEST_F(WindowWithoutWidgets, AStepOnItsWayDoesNotInterruptAReplay) {
    workspace.perform(Solve);
    ASSERT_TRUE(eventually([&] { return state.allows(Replay); }));
    workspace.perform(Command::Run);
    workspace.perform(Replay);
    const WatchSession& watch = workspace.watchSession();
    ASSERT_TRUE(eventually([&] { return workspace.answerSession().chosenMove() == 1 || watch.snapshot(); }));
    EXPECT_EQ(state.activity, Activity(Watching{Shown::Answer}));
    workspace.perform(WatchMode);
    EXPECT_TRUE(reaches(WatchSession::State::Paused));
}

TEST_F(WindowWithoutWidgets, EachKindIsTakenUpWhereItWasLeft) {
    const Kind& mayan = *state.kind;
    const Kind& sudoku = *findKind("sudoku").value();
    workspace.perform(NextCut);
    ASSERT_TRUE(reaches(WatchSession::State::Paused));
    const Step cut = workspace.watchSession().step();
    workspace.selectKind(sudoku);
    EXPECT_EQ(state.mode(), Mode::Draw);
    workspace.perform(PlayMode);
    workspace.perform(WatchFromHere);
    EXPECT_NE(workspace.restOfGame(), nullptr);

    workspace.selectKind(mayan);
    ASSERT_TRUE(reaches(WatchSession::State::Paused));
    EXPECT_EQ(workspace.watchSession().step(), cut);
    workspace.selectKind(sudoku);
    EXPECT_EQ(state.mode(), Mode::Play);
}

TEST_F(WindowWithoutWidgets, ASearchAnnouncesItselfOnlyWithAStepToShow) {
    const WatchSession& watch = workspace.watchSession();
    QStringList heard;
    const QObject view;
    QObject::connect(&watch, &WatchSession::cleared, &view, [&] {
        heard << (watch.puzzle() || watch.snapshot() ? "cleared, yet there" : "cleared");
    });
    QObject::connect(&watch, &WatchSession::stepped, &view,
                     [&] { heard << (watch.snapshot() ? "stepped" : "stepped, yet empty"); });
    workspace.perform(WatchMode);
    ASSERT_TRUE(reaches(WatchSession::State::Paused));
    EXPECT_EQ(heard, (QStringList{"cleared", "stepped"}));
}

TEST_F(WindowWithoutWidgets, StopEndsTheThoughtAboutAHintAndHintThinksLonger) {
    playAnEndlessThought();
    ASSERT_TRUE(eventually([&] { return thinking == 1; }));
    EXPECT_EQ(secondsAllowed, PlaySession::kUsualSeconds);
    workspace.perform(Stop);
    ASSERT_TRUE(eventually([&] { return !state.allows(Stop); }));
    EXPECT_EQ(thinking, 0);
    EXPECT_TRUE(workspace.playSession().outlook().startsWith("Not known"));

    workspace.perform(Hint);
    ASSERT_TRUE(eventually([&] { return thinking == 1; }));
    EXPECT_EQ(secondsAllowed, 2 * PlaySession::kUsualSeconds);
}

TEST_F(WindowWithoutWidgets, LeavingPlayEndsTheThoughtAndComingBackResumesIt) {
    const Kind& kind = *state.kind;
    playAnEndlessThought();
    for (const bool byKind : {false, true}) {
        ASSERT_TRUE(eventually([&] { return thinking == 1; }));
        byKind ? workspace.selectKind(*allKinds().back()) : workspace.perform(DrawMode);
        ASSERT_TRUE(eventually([&] { return thinking == 0; }));
        byKind ? workspace.selectKind(kind) : workspace.perform(PlayMode);
    }
    EXPECT_TRUE(workspace.playSession().isThinking());
}

TEST_F(WindowWithoutWidgets, AdviceHeedsTheMemoryCap) {
    const auto spy = std::make_shared<test::SpyPuzzle>(workspace.puzzle());
    workspace.setMemoryCap(3 * kMegabyte);
    workspace.replacePuzzle(std::make_shared<Playable>(spy));
    workspace.perform(PlayMode);
    ASSERT_TRUE(eventually([&] { return workspace.playSession().advice().has_value(); }));
    EXPECT_EQ(spy->memoryCap(), 3 * kMegabyte);
}

TEST_F(WindowWithoutWidgets, ALackOfMemoryStandsInTheBanner) {
    const auto greedy =
        std::make_shared<test::SpyPuzzle>(workspace.puzzle(), [](const Limits&) { throw std::bad_alloc(); });
    for (const Command command : {Solve, Command::Run}) {
        workspace.replacePuzzle(greedy);
        workspace.perform(command);
        EXPECT_TRUE(eventually([&] { return state.notice.text.contains("not enough memory"); }));
        EXPECT_FALSE(state.allows(Stop));
    }
}

} // namespace

} // namespace huisu
