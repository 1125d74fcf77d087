#include "core/explore/explorer.h"
#include "tests/core/contract/contract.h"

#include <QRegularExpression>

namespace huisu::test {

namespace {

constexpr StepNumber kLongestStory = 150;

/// A named set, or any other.
Settings anySettingsFor(const Kind& kind, Random& random) {
    Settings settings{kind.techniquesOf(kStrategies[random.below(kStrategies.size())]), random.percent(20)};
    for (const Technique& technique : kind.techniques()) {
        if (random.percent(15))
            settings.techniques = settings.techniques.with(technique, !settings.techniques.has(technique));
    }
    return settings;
}

void expectWellTold(const Scene& scene) {
    static const QRegularExpression unfilled("%[0-9n]");
    const QString all = (QStringList{scene.tried, scene.sentence, scene.next} << scene.evidence).join(u'\n');
    EXPECT_FALSE(scene.sentence.isEmpty() || all.contains(unfilled)) << all.toStdString();
    ASSERT_FALSE(scene.phases.empty());
    for (const Phase& phase : scene.phases)
        EXPECT_NE(phase.picture, nullptr);
}

void expectStepTold(const Puzzle& puzzle, const Settings& settings, const Snapshot& now) {
    expectWellTold(now.scene);
    EXPECT_EQ(now.scene.undoing, now.step.kind == StepKind::Backtrack);
    EXPECT_EQ(now.scene.next.isEmpty(), now.step.kind == StepKind::End);
    if (now.step.kind == StepKind::Backtrack) {
        EXPECT_FALSE(now.scene.tried.isEmpty() || puzzle.label(now.step.choice).isEmpty());
        EXPECT_TRUE(now.scene.next.contains(puzzle.wordsFor(now.step.choice, now.step.depth).phrase));
    }
    for (const Reason& reason : now.reasons) {
        expectWellTold(reason.scene);
        EXPECT_TRUE(settings.counting || settings.techniques.has(reason.technique));
    }
}

/// What the tree shows as waiting, for the node that the next step will choose at.
std::vector<Choice> waitingIn(const Tree& tree) {
    const TreeNode* node = &tree.root;
    for (int depth = tree.step.kind == StepKind::Backtrack ? 1 : 0; depth < tree.step.depth; ++depth)
        node = &node->children.back();
    return node->untried;
}

} // namespace

TEST_P(Contract, EveryStepSaysWhatWasTriedWhyItStopsAndWhatComesNext) {
    forRandomPuzzles(GetParam().rounds / 2, [](const PuzzlePtr& puzzle, Random& random) {
        const Settings settings = anySettingsFor(kind(), random);
        Explorer explorer(puzzle, settings);
        Snapshot before;
        for (StepNumber step = 0; step < kLongestStory && before.step.kind != StepKind::End && !HasFailure();
             ++step) {
            explorer.travel(toStep(step), 60);
            const Snapshot now = explorer.snapshot();
            expectStepTold(*puzzle, settings, now);
            if (now.step.kind == StepKind::Try) {
                EXPECT_EQ(waitingIn(before.tree).at(0), now.step.choice);
                EXPECT_TRUE(
                    before.scene.next.contains(puzzle->wordsFor(now.step.choice, now.step.depth).phrase));
            } else if (step > 0 && now.step.kind == StepKind::Backtrack) {
                EXPECT_TRUE(waitingIn(before.tree).empty());
            }
            before = now;
        }
    });
}

TEST_P(Contract, TheCountsAreThoseOfTheSteps) {
    forRandomPuzzles(GetParam().rounds / 2, [](const PuzzlePtr& puzzle, Random& random) {
        Cursor cursor(puzzle->search(anySettingsFor(kind(), random)));
        Census counted{.nodes = 1};
        while (!cursor.atEnd() && cursor.step().number < 10 * kLongestStory) {
            cursor.advance();
            const Step& step = cursor.step();
            counted.nodes += step.kind == StepKind::Try ? 1 : 0;
            counted.solutions += step.kind == StepKind::Solution ? 1 : 0;
            (showsPruning(step) ? counted.pruned : counted.deadEnds) += step.kind == StepKind::Cut ? 1 : 0;
        }
        const Census shown =
            treeAt(cursor, kind(), [](const Subtree& subtree) { return TreeNode{subtree}; }).census;
        counted.skipped = shown.skipped;
        counted.skippers = shown.skippers;
        counted.pruners = shown.pruners;
        EXPECT_EQ(shown, counted);
    });
}

TEST_P(Contract, APrunedNodeHidesNoBetterSolutionFromTheSearchWithoutItsTechnique) {
    forRandomPuzzles(GetParam().rounds / 2, [](const PuzzlePtr& puzzle, Random& random) {
        const auto search = puzzle->search(anySettingsFor(kind(), random));
        for (int checked = 0; checked < 3 && search->step().kind != StepKind::End &&
                              search->step().number < 10 * kLongestStory;) {
            if (const Step step = search->advance(); step.kind != StepKind::Cut || !showsPruning(step))
                continue;
            ++checked;
            const auto unpruned = search->without(search->step().verdict.technique);
            for (Step step; step.kind != StepKind::End && step.number < 10 * kLongestStory;) {
                step = unpruned->advance();
                ASSERT_FALSE(step.record);
                ASSERT_GE(step.depth, search->step().depth);
            }
        }
    });
}

} // namespace huisu::test
