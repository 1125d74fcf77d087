#pragma once

#include "core/contract/phrases.h"
#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/story/replay.h"
#include "core/puzzles/cryptarithm/story/story.h"

namespace huisu::cryptarithm {

/// Tells the step at which a machine stands. The scenes of a sum and of a formula are built alike, and differ
/// in their reasons.
template <class AnyModel>
class Narration {
public:
    Narration(const SumPtr& sum, const Machine<AnyModel>& machine, const Hindsight& past)
        : sum_(sum), machine_(machine), past_(past), step_(machine.step()), here_(positionAt(step_.depth)) {}
    virtual ~Narration() = default;

    [[nodiscard]] Scene scene() const {
        switch (step_.kind) {
        case StepKind::Start:
        case StepKind::Try: return entering();
        case StepKind::Cut: return concluding("cut");
        case StepKind::Solution: return concluding("solved");
        case StepKind::Backtrack: return concluding("write");
        case StepKind::End: break;
        }
        return endOfSearch(sum_, here_, machine_.bestSolution(), model().goal(),
                           machine_.context().tally.solutions);
    }

protected:
    [[nodiscard]] const Sum& sum() const { return *sum_; }
    [[nodiscard]] const Machine<AnyModel>& machine() const { return machine_; }
    [[nodiscard]] const AnyModel& model() const { return machine_.model(); }
    [[nodiscard]] const Step& step() const { return step_; }
    [[nodiscard]] const Position& here() const { return here_; }

private:
    [[nodiscard]] virtual Marks marksOf(Unknown chosen) const = 0;
    [[nodiscard]] virtual QString supposition(Assignment chosen) const = 0;
    /// What follows on entering the node. It has no sentence where nothing does.
    [[nodiscard]] virtual Finding arrival(const Position& before) const = 0;
    /// The same in brief, for the node's later steps.
    [[nodiscard]] virtual QString reminder() const = 0;
    [[nodiscard]] virtual Finding failure() const = 0;
    [[nodiscard]] virtual Conclusion exhaustion() const = 0;

    [[nodiscard]] Position positionAt(int depth) const {
        Path path = machine_.path();
        path.resize(depth);
        return positionOf(sum(), model(), machine_.stateAt(depth), path);
    }

    [[nodiscard]] QString attempt() const {
        return step_.depth == 0 ? Tr::tr("Start from the puzzle as it is given.")
                                : supposition(Assignment::of(step_.choice));
    }

    [[nodiscard]] QString plainArrival() const {
        if (step_.depth == 0)
            return Tr::tr("The search guesses one digit at a time, and takes back what fails.");
        const Assignment chosen = Assignment::of(step_.choice);
        return chosen.unknown.kind == Unknown::Kind::Letter && sum().letterCount() > 1
                   ? Tr::tr("No other letter can be %1 now.").arg(chosen.value)
                   : Tr::tr("No other digit follows from that yet.");
    }

    [[nodiscard]] Scene entering() const {
        const bool isRoot = step_.depth == 0;
        const Position before =
            isRoot ? positionOf(sum(), startingFilling(sum())) : positionAt(step_.depth - 1);
        Finding finding = arrival(before);
        if (finding.sentence.isEmpty())
            finding.sentence = plainArrival();
        Scene scene = sceneOf(finding, {isRoot ? "start" : "write", pictureFor(finding, before, here_)});
        scene.tried = isRoot ? QString() : attempt();
        return scene;
    }

    [[nodiscard]] Conclusion conclusion() const {
        if (step_.verdict.kind == Verdict::Cut)
            return {here_, failure()};
        if (step_.verdict.kind == Verdict::Solved)
            return {here_, {solvedSentence(sum(), here_.filling), {}, {Marks::Tone::Success}}};
        return past_.node.solutions > 0 ? Conclusion{here_, {whyAllIsDone(past_)}} : exhaustion();
    }

    [[nodiscard]] Scene concluding(const char* phase) const {
        const auto [position, finding, forced] = conclusion();
        Scene scene = sceneOf(finding, {phase, pictureFor(finding, position, position)});
        scene.tried = joined(joined(attempt(), reminder()), forced);
        return scene;
    }

    [[nodiscard]] PicturePtr pictureFor(const Finding& finding, const Position& before,
                                        const Position& after) const {
        const std::shared_ptr<SumPicture> picture = pictureOf(sum_, before, after, finding.marks);
        if (step_.depth > 0)
            picture->choice = marksOf(Assignment::of(step_.choice).unknown);
        if (step_.kind == StepKind::Backtrack)
            picture->choice.tone = Marks::Tone::Undo;
        // The card of the chosen letter keeps the digits that wait.
        for (const int letter : picture->choice.letters)
            picture->before.candidates[letter] = picture->after.candidates[letter] =
                machine_.stateAt(step_.depth - 1).digits[letter];
        picture->strikeFailed(finding.emptied, past_.earlier);
        return picture;
    }

    const SumPtr& sum_;
    const Machine<AnyModel>& machine_;
    const Hindsight& past_;
    Step step_;
    Position here_;
};

/// All that is inferred on entering the machine's node, in order.
template <class AnyModel>
[[nodiscard]] auto retraceNode(const Machine<AnyModel>& machine) {
    return machine.depth() == 0
               ? machine.model().retraceRoot()
               : machine.model().retrace(machine.stateAt(machine.depth() - 1), machine.step().choice);
}

} // namespace huisu::cryptarithm
