#include "core/explore/explorer.h"
#include "core/puzzles/puzzles.h"

#include <gtest/gtest.h>

#include <set>

namespace huisu {

namespace {

/// A step as a plain run of the search gives it.
struct Logged {
    Step step;
    Path path;
};

class Questions : public testing::TestWithParam<Strategy> {
protected:
    /// Asks at every early step where it can be asked, and gives `check` the steps from there on.
    static void
    askEverywhere(Ask ask,
                  const std::function<void(const Snapshot&, std::span<const Logged>, const Kind&)>& check) {
        constexpr std::size_t kStepsAsked = 70;
        constexpr std::size_t kStepsLogged = 300;
        int asked = 0;
        for (const Kind* kind : allKinds()) {
            const std::vector<Example> examples = kind->examples();
            for (const Example& example : std::span(examples).first(7)) {
                const Settings settings{kind->techniquesOf(GetParam())};
                std::vector<Logged> log;
                for (const auto search = example.puzzle->search(settings);
                     log.size() < kStepsLogged && (log.empty() || log.back().step.kind != StepKind::End);
                     search->advance())
                    log.push_back({search->step(), search->path()});
                Explorer explorer(example.puzzle, settings);
                for (std::size_t index = 0; index < std::min(log.size(), kStepsAsked); ++index) {
                    const Waypoint place{log[index].path, log[index].step.kind};
                    if (!canAsk(ask, place) || whereToAsk(ask, place) != place)
                        continue;
                    SCOPED_TRACE(example.title.toStdString() + ", step " + std::to_string(index));
                    ASSERT_TRUE(explorer.travel(toStep(index), 60));
                    const Snapshot asking =
                        explorer.asking(Prompt{ask, place, settings.techniques}, explorer.snapshot());
                    expectWellFormed(asking);
                    check(asking, std::span(log).subspan(index), *kind);
                    ++asked;
                }
            }
        }
        EXPECT_GT(asked, 20);
    }

    static void expectWellFormed(const Snapshot& asking) {
        const Question& question = asking.question.value();
        std::set<QString> texts;
        for (const Question::Option& option : question.options)
            texts.insert(option.text);
        EXPECT_EQ(texts.size(), question.options.size()) << "two options read the same";
        EXPECT_GE(question.options.size(), 2U);
        EXPECT_LE(question.options.size(), Question::kMostOptions);
        EXPECT_FALSE(question.explanation.isEmpty());
        EXPECT_TRUE(asking.scene.next.isEmpty() && asking.reasons.empty());
    }

    static const Logged& nextChoiceIn(std::span<const Logged> steps) {
        return *std::ranges::find_if(steps.subspan(1), [](const Logged& logged) {
            return logged.step.kind == StepKind::Try || logged.step.kind == StepKind::End;
        });
    }

    static const Question::Option& answerOf(const Snapshot& asking) {
        return asking.question->options.at(asking.question->right);
    }
};

} // namespace

TEST_P(Questions, TheNextChoiceIsTheOneThatTheSearchMakes) {
    askEverywhere(Ask::NextChoice, [](const Snapshot& asking, std::span<const Logged> steps, const Kind&) {
        const Logged& next = nextChoiceIn(steps);
        EXPECT_EQ(answerOf(asking).node,
                  next.step.kind == StepKind::End ? std::nullopt : std::optional(next.path));
        EXPECT_FALSE(asking.question->options.back().node) << "the end is offered, right or not";
        EXPECT_EQ(asking.question->shownBy, next.step.number);
    });
}

TEST_P(Questions, TheChoiceThatIsReplacedIsASiblingOfTheNext) {
    askEverywhere(Ask::Return, [](const Snapshot& asking, std::span<const Logged> steps, const Kind&) {
        const Logged& next = nextChoiceIn(steps);
        if (next.step.kind == StepKind::End)
            EXPECT_EQ(answerOf(asking).node, std::nullopt);
        else
            EXPECT_EQ(answerOf(asking).node,
                      Path(asking.path.begin(), asking.path.begin() + next.step.depth));
    });
}

TEST_P(Questions, ACutIsBlamedOnItsTechniqueAndHiddenUntilThen) {
    askEverywhere(Ask::Cut, [](const Snapshot& asking, std::span<const Logged> steps, const Kind& kind) {
        const Step& next = steps[1].step;
        QString expected = next.kind == StepKind::Backtrack ? "dead end" : "no, nothing";
        if (next.kind == StepKind::Cut)
            expected = next.verdict.technique == kByTheRules
                           ? "dead end"
                           : kind.techniques()[next.verdict.technique].title;
        EXPECT_TRUE(answerOf(asking).text.contains(expected)) << answerOf(asking).text.toStdString();

        const TreeNode* node = &asking.tree.root;
        while (!node->children.empty())
            node = &node->children.back();
        EXPECT_TRUE(node->untried.empty() && node->subtree.verdict == Verdict() &&
                    asking.step.verdict == Verdict());
    });
}

INSTANTIATE_TEST_SUITE_P(EachSet, Questions, testing::ValuesIn(kStrategies));

} // namespace huisu
