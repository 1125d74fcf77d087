#include "core/catalogue/catalogue.h"
#include "core/search/random.h"
#include "tests/support/test_window.h"

#include <QTest>

namespace huisu::test {

/// Does whatever the window allows, in any order and without waiting. The sanitizers watch for the rest.
class RandomUseTest : public QObject {
    Q_OBJECT

    static void actAtRandom(TestWindow& window, Random& random) {
        using enum Command;
        constexpr std::array kCommands{Run,       Run,      Run,      Stop, Forward,  Back,
                                       Over,      Out,      First,    Last, NextCut,  Solve,
                                       Replay,    Clear,    Undo,     Redo, Hint,     NextSolution,
                                       WatchMode, EditMode, PlayMode, Hint, Bookmark, WatchFromHere};
        Workspace& workspace = window.workspace();
        const Kind& kind = *allKinds()[random.below(static_cast<int>(allKinds().size()))];
        const int example = random.below(static_cast<int>(kind.examples().size()));
        switch (random.below(14)) {
        case 0: return workspace.selectKind(kind);
        case 1: return workspace.replacePuzzle(kind.examples()[example].puzzle);
        case 2: return window.setSpeed(random.percent(50) ? kUnthrottled : random.between(1, 200));
        case 3: return window.player().go(toStep(random.below(5000)));
        case 4: {
            const auto strategy = random.percent(50) ? Strategy::Fast : Strategy::Textbook;
            return workspace.document().setSearch(workspace.document().kind().techniquesOf(strategy),
                                                  random.percent(20));
        }
        default: window.trigger(kCommands[random.below(kCommands.size())]);
        }
    }

    /// What is shown always belongs to the current puzzle, and to the step that it claims to be.
    static void checkWhatIsShown(TestWindow& window) {
        const Workspace& workspace = window.workspace();
        const std::optional<Report>& answer = window.workspace().answer().report();
        QVERIFY(!answer || answer->puzzle == workspace.puzzle());
        const std::optional<Snapshot>& shown = window.player().snapshot();
        if (!shown || shown->step.number > 5000)
            return;
        const auto search = workspace.puzzle()->search(workspace.settings());
        for (StepNumber step = 0; step < shown->step.number; ++step)
            search->advance();
        QVERIFY(search->tally() == shown->tally);
        QCOMPARE(shown->scene.sentence, search->scene().sentence);
    }

private slots:
    void anySequenceIsSafe() {
        for (int seed = 1; seed <= 6; ++seed) {
            const ScratchHome home;
            TestWindow window;
            Random random(seed);
            for (int action = 0; action < 70 && !QTest::currentTestFailed(); ++action) {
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
