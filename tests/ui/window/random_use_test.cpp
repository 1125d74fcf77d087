#include "core/contract/search.h"
#include "core/puzzles/puzzles.h"
#include "core/search/random.h"
#include "tests/support/test_window.h"

#include <QTest>

namespace huisu::test {

/// Does whatever the window allows, in any order and without waiting. The sanitizers watch for the rest.
class RandomUseTest : public QObject {
    Q_OBJECT

    static void changeAStop(LessonSession& lesson, Random& random) {
        if (lesson.stop() == nullptr)
            return;
        LessonStop stop = *lesson.stop();
        stop.task = kTasks[random.below(kTasks.size())];
        if (random.percent(15))
            lesson.removeStop();
        else if (random.percent(20))
            lesson.moveStop(random.below(lesson.stopCount()));
        else if (stop.allows(stop.task))
            lesson.changeStop(stop);
    }

    static void actAtRandom(TestWindow& window, Random& random) {
        using enum Command;
        constexpr std::array kCommands{Run,       Run,      Run,      Stop,     Forward,      Back,
                                       Over,      Out,      First,    Last,     NextCut,      Solve,
                                       Replay,    Clear,    Undo,     Redo,     Hint,         NextSolution,
                                       WatchMode, DrawMode, PlayMode, Hint,     AddStop,      WatchFromHere,
                                       Why,       AddStop,  NextStop, NextStop, PreviousStop, Present};
        Workspace& workspace = window.workspace();
        const Kind& kind = *allKinds()[random.below(static_cast<int>(allKinds().size()))];
        const int example = random.below(static_cast<int>(kind.examples().size()));
        switch (random.below(14)) {
        case 0: return workspace.selectKind(kind);
        case 1: return workspace.replacePuzzle(kind.examples()[example].puzzle);
        case 2: return window.setSpeed(random.percent(50) ? kUnthrottled : random.between(1, 200));
        case 3: return window.watchSession().go(toStep(random.below(5000)));
        case 4: {
            const auto strategy = kStrategies[random.below(kStrategies.size())];
            return workspace.document().setSearch(workspace.document().kind().techniquesOf(strategy),
                                                  random.percent(20));
        }
        case 5: return changeAStop(workspace.lessonSession(), random);
        default: window.trigger(kCommands[random.below(kCommands.size())]);
        }
    }

    /// What is shown always belongs to the current puzzle, and to the step that it claims to be.
    static void checkWhatIsShown(TestWindow& window) {
        const Workspace& workspace = window.workspace();
        const std::optional<Report>& answer = window.workspace().answerSession().report();
        require(!answer || answer->puzzle == workspace.puzzle(), "the answer is that of the puzzle");
        WindowState expected = stateOf(workspace);
        expected.notice = workspace.state().notice;
        require(workspace.state() == expected, "the published state is up to date");
        require(window.story().contains(workspace.scene().sentence), "the sentence is that of the scene");
        const std::optional<Snapshot>& shown = window.watchSession().snapshot();
        if (!shown || shown->step.number > 5000)
            return;
        Cursor cursor(workspace.puzzle()->search(workspace.settings()));
        for (StepNumber step = 0; step < shown->step.number; ++step)
            cursor.advance();
        require(cursor.search().tally() == shown->tally, "the tally is that of the step");
        require(shown->scene.sentence == tell(*workspace.puzzle(), cursor).sentence,
                "the scene is that of the step");
    }

private slots:
    void anySequenceIsSafe() {
        for (int seed = 1; seed <= 6; ++seed) {
            const ScratchHome home;
            TestWindow window;
            window.workspace().lessonSession().mayReplace = [](Document&) { return true; };
            Random random(seed);
            for (int action = 0; action < 70; ++action) {
                actAtRandom(window, random);
                QTest::qWait(random.below(3) * random.below(6));
                checkWhatIsShown(window);
            }
        }
    }
};

} // namespace huisu::test

QTEST_MAIN(huisu::test::RandomUseTest)
#include "random_use_test.moc"
