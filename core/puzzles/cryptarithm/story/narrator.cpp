#include "core/puzzles/cryptarithm/story/story.h"

#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/story/arithmetic.h"
#include "core/puzzles/cryptarithm/story/replay.h"
#include "core/puzzles/cryptarithm/text/spelling.h"

namespace huisu::cryptarithm {

namespace {

class Narration {
public:
    Narration(const SumPtr& sum, const Machine<Model>& machine)
        : shared_(sum),
          sum_(*sum),
          machine_(machine),
          step_(machine.step()),
          choice_(Assignment::of(step_.choice)),
          here_(positionAt(step_.depth)) {}

    [[nodiscard]] Scene scene() const {
        switch (step_.kind) {
        case StepKind::Start: return start();
        case StepKind::Try: return attempt();
        case StepKind::Cut: return cut();
        case StepKind::Solution: return solved(here_, solvedSentence(sum_, here_.filling));
        case StepKind::Backtrack: return attempt().undone(backtrackSentence());
        case StepKind::End: break;
        }
        return end();
    }

private:
    [[nodiscard]] Position positionAt(int depth) const {
        const State& state = machine_.stateAt(depth);
        Path path = machine_.path();
        path.resize(depth);
        Position position{fillingOf(sum_, machine_.model().values(state, path)),
                          {state.digits.begin(), state.digits.begin() + sum_.letterCount()},
                          {state.carries.begin(), state.carries.begin() + sum_.width() + 1},
                          SmallSet::below(sum_.letterCount()) - state.open};
        for (const Choice choice : path) {
            if (const Unknown chosen = Assignment::of(choice).unknown; chosen.kind == Unknown::Kind::Letter)
                position.deducedLetters -= SmallSet::of(chosen.index);
        }
        for (const auto& [letter, digit] : sum_.given)
            position.deducedLetters -= SmallSet::of(letter);
        if (state.failure.kind == Failure::Kind::NoDigitLeft)
            position.candidates[state.failure.index] = {};
        findSoundColumns(sum_, position);
        return position;
    }

    /// Adds to a sentence the letters that were deduced since an earlier position.
    [[nodiscard]] QString withDeductions(const QString& sentence, const Position& earlier) const {
        const SmallSet deduced = here_.deducedLetters - earlier.deducedLetters;
        if (deduced.isEmpty())
            return sentence;
        return Tr::tr("%1 It follows that %2.").arg(sentence, digitList(sum_, here_.filling, deduced));
    }

    [[nodiscard]] Scene start() const {
        const Position opening = positionOf(sum_, startingFilling(sum_));
        const bool hasNarrowed = opening.candidates != here_.candidates;
        const QString sentence =
            hasNarrowed ? Tr::tr("Before any guess, the columns rule out some digits.") : taskSentence(sum_);
        return {withDeductions(sentence, opening), {{"start", pictureOf(shared_, opening, here_)}}};
    }

    [[nodiscard]] QString choiceText() const {
        const auto [unknown, value] = choice_;
        switch (unknown.kind) {
        case Unknown::Kind::Letter: return letterText(sum_, unknown.index) + " = " + QString::number(value);
        case Unknown::Kind::Carry:
            return Tr::tr("a carry of %1 into column %2").arg(rangeText(only(value))).arg(unknown.index + 1);
        case Unknown::Kind::Worm: break;
        }
        return Tr::tr("%1 in the worm-eaten place of column %2").arg(value).arg(worm().column + 1);
    }

    [[nodiscard]] const Worm& worm() const { return machine_.model().columns().worms[choice_.unknown.index]; }

    [[nodiscard]] Scene attempt() const {
        const Position parent = positionAt(step_.depth - 1);
        const bool isForced = machine_.stateAt(step_.depth - 1).next.window.isSingle();
        const QString sentence =
            (isForced ? Tr::tr("Only %1 is possible here.") : Tr::tr("Try %1.")).arg(choiceText());
        return {withDeductions(sentence, parent),
                {{"write", pictureOf(shared_, parent, here_, choiceMarks(machine_, Marks::Tone::Focus))}}};
    }

    [[nodiscard]] QString backtrackSentence() const {
        switch (step_.verdict.kind) {
        case Verdict::Cut: return Tr::tr("Backtrack: take back %1.").arg(choiceText());
        case Verdict::Solved:
            return Tr::tr("Backtrack: take back %1, to look for more solutions.").arg(choiceText());
        case Verdict::Open: break;
        }
        return Tr::tr("Backtrack: everything after %1 has been tried, so take it back.").arg(choiceText());
    }

    [[nodiscard]] Scene cut() const {
        Marks marks{Marks::Tone::Fault};
        const QString sentence = explainCut(sum_, machine_, here_, marks);
        return {sentence, {{"cut", pictureOf(shared_, here_, here_, marks)}}};
    }

    [[nodiscard]] Scene solved(const Position& position, const QString& sentence) const {
        return {sentence, {{"solved", pictureOf(shared_, position, position, {Marks::Tone::Success})}}};
    }

    [[nodiscard]] Scene end() const {
        const std::optional<Solution>& best = machine_.bestSolution();
        if (!best)
            return stillOf(shared_, here_, {},
                           Tr::tr("Every possibility has failed: the sum has no solution."));
        if (machine_.model().goal() == Goal::First)
            return stillOf(shared_, here_, {Marks::Tone::Success}, solvedSentence(sum_, here_.filling));
        const std::uint64_t count = machine_.context().tally.solutions;
        return stillOf(
            shared_, positionOf(sum_, fillingOf(sum_, best->values)), {Marks::Tone::Success},
            count == 1 ? Tr::tr("Everything has been tried: this solution is the only one.")
                       : Tr::tr("Everything has been tried: there are %1 solutions, and this is the first.")
                             .arg(count));
    }

    const SumPtr& shared_;
    const Sum& sum_;
    const Machine<Model>& machine_;
    Step step_;
    Assignment choice_; ///< Means nothing at the root.
    Position here_;
};

} // namespace

Scene narrate(const SumPtr& sum, const Machine<Model>& machine) {
    return Narration(sum, machine).scene();
}

Marks choiceMarks(const Machine<Model>& machine, Marks::Tone tone) {
    Marks marks{tone};
    if (machine.depth() == 0)
        return marks;
    const auto [kind, index] = Assignment::of(machine.step().choice).unknown;
    if (kind == Unknown::Kind::Worm)
        marks.worms = {machine.model().columns().worms[index].number};
    else
        (kind == Unknown::Kind::Letter ? marks.letters : marks.carries) = SmallSet::of(index);
    return marks;
}

QString labelOf(const Sum& sum, Assignment assignment) {
    const auto [kind, index] = assignment.unknown;
    const QString value = u'=' + rangeText(only(assignment.value));
    if (kind == Unknown::Kind::Letter)
        return letterText(sum, index) + value;
    return (kind == Unknown::Kind::Carry ? u'c' + QString::number(index + 1) : QString("?")) + value;
}

} // namespace huisu::cryptarithm
