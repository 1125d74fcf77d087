#include "core/contract/phrases.h"
#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/story/formula/story.h"
#include "core/puzzles/cryptarithm/story/formula/wording.h"
#include "core/puzzles/cryptarithm/story/replay.h"

#include <numeric>

namespace huisu::cryptarithm::formula {

namespace {

Place placeOf(Assignment assignment) {
    return {assignment.unknown.kind == Unknown::Kind::Letter ? Place::Kind::Letter : Place::Kind::Worm,
            assignment.unknown.index};
}

/// Without the one that failed, which is told as the cut.
std::vector<Inference> inferencesAt(const Machine<Model>& machine) {
    std::vector<Inference> inferences =
        machine.depth() == 0
            ? machine.model().retraceRoot()
            : machine.model().retrace(machine.stateAt(machine.depth() - 1), machine.step().choice);
    std::erase_if(inferences, [](const Inference& each) { return each.after.hasFailed(); });
    return inferences;
}

class Narration {
public:
    Narration(const SumPtr& sum, const Machine<Model>& machine, const Hindsight& past)
        : shared_(sum),
          sum_(*sum),
          machine_(machine),
          model_(machine.model()),
          past_(past),
          step_(machine.step()),
          here_(positionAt(step_.depth)) {}

    [[nodiscard]] Scene scene() const {
        if (step_.kind == StepKind::End)
            return endOfSearch(shared_, here_, machine_.bestSolution(), model_.goal(),
                               machine_.context().tally.solutions);
        if (step_.kind <= StepKind::Try)
            return entering();
        Scene scene = sceneOf(step_.kind == StepKind::Backtrack ? "write"
                              : step_.kind == StepKind::Cut     ? "cut"
                                                                : "solved",
                              here_, outcome());
        scene.tried = attempt();
        if (step_.kind == StepKind::Backtrack && step_.verdict.kind == Verdict::Open &&
            !consequences().sentence.isEmpty())
            scene.tried = joined(scene.tried, Tr::tr("The digits that followed from it go with it."));
        return scene;
    }

private:
    [[nodiscard]] Position positionAt(int depth) const {
        Path path = machine_.path();
        path.resize(depth);
        return positionOf(sum_, model_, machine_.stateAt(depth), path);
    }

    [[nodiscard]] QString attempt() const {
        if (step_.depth == 0)
            return Tr::tr("Start from the puzzle as it is given.");
        const Assignment chosen = Assignment::of(step_.choice);
        const QString name = nameOfPlace(sum_, placeOf(chosen));
        return chosen.unknown.kind == Unknown::Kind::Letter
                   ? Tr::tr("Suppose %1.").arg(formula::wordsOf(sum_, chosen).phrase)
                   : Tr::tr("Suppose that %1 is %2.").arg(name).arg(chosen.value);
    }

    [[nodiscard]] Scene sceneOf(const char* phase, const Position& before, const Finding& finding) const {
        auto picture = std::make_shared<SumPicture>();
        picture->sum = shared_;
        picture->before = before;
        picture->after = here_;
        picture->marks = finding.marks;
        picture->struck.resize(sum_.letterCount());
        if (step_.depth > 0)
            picture->choice =
                marksOn(placeOf(Assignment::of(step_.choice)),
                        step_.kind == StepKind::Backtrack ? Marks::Tone::Undo : Marks::Tone::Focus);
        for (const int letter : picture->choice.letters)
            picture->before.candidates[letter] = picture->after.candidates[letter] =
                machine_.stateAt(step_.depth - 1).digits[letter];
        picture->strikeFailed(finding.emptied, past_.earlier);
        Scene scene{finding.sentence, {{phase, picture}}};
        scene.evidence = finding.evidence;
        return scene;
    }

    /// Tells the first few numbers that got digits here.
    [[nodiscard]] Finding consequences() const {
        constexpr int kMostTold = 2;
        Finding all;
        int count = 0;
        for (const Inference& inference : inferencesAt(machine_)) {
            if (model_.values(inference.before) == model_.values(inference.after) || ++count > kMostTold)
                continue;
            const Finding finding = explainInference(sum_, model_.plan(), inference);
            if (count == 1)
                all = {finding.sentence, finding.evidence, {.parts = finding.marks.parts}};
            else
                all.evidence << joined(finding.evidence.value(finding.evidence.size() - 1), finding.sentence);
        }
        if (count > kMostTold)
            all.evidence << (model_.techniques().has(kColumnCheck)
                                 ? Tr::tr("More digits follow. “Why?” shows them one at a time.")
                                 : Tr::tr("More digits follow from these."));
        return all;
    }

    [[nodiscard]] QString order() const {
        if (model_.techniques().has(kWholeSum))
            return Tr::tr("Next comes the first open digit of a number, since it tells most of its size.");
        if (model_.techniques().has(kFewestDigits))
            return Tr::tr("Next comes the place with the fewest digits left.");
        return sum_.form == Form::Division ? Tr::tr("Only the divisor and the quotient are guessed, from the "
                                                    "left. The rows are worked out.")
                                           : Tr::tr("The numbers to calculate with are guessed from the "
                                                    "right. The results are worked out.");
    }

    [[nodiscard]] Scene entering() const {
        Finding finding = consequences();
        if (finding.sentence.isEmpty())
            finding.sentence =
                step_.depth == 0
                    ? Tr::tr("The search guesses one digit at a time, and takes back what fails.")
                    : Tr::tr("It is written in wherever it belongs.");
        if (step_.verdict.kind == Verdict::Open && (step_.depth == 0 || finding.evidence.isEmpty()))
            finding.evidence << order();
        if (step_.depth == 0)
            return sceneOf("start", cryptarithm::positionOf(sum_, startingFilling(sum_)), finding);
        Scene scene = sceneOf("write", positionAt(step_.depth - 1), finding);
        scene.tried = attempt();
        return scene;
    }

    [[nodiscard]] Finding outcome() const {
        if (step_.verdict.kind == Verdict::Cut)
            return explainFailure(sum_, model_.plan(), machine_.state());
        if (step_.verdict.kind == Verdict::Solved)
            return {solvedSentence(sum_, here_.filling), {}, {Marks::Tone::Success}};
        return past_.node.solutions > 0 ? Finding{whyAllIsDone(past_)} : exhaustion();
    }

    /// A line for each way in which the next place's digits failed.
    [[nodiscard]] Finding exhaustion() const {
        const State& state = machine_.state();
        std::vector<std::pair<QString, QStringList>> fates;
        for (const Choice choice : machine_.choicesOf(state)) {
            const State child = machine_.glimpse(state, choice).state;
            const QString fate = child.hasFailed() ? explainFailure(sum_, model_.plan(), child).sentence
                                                   : Tr::tr("It failed further down: see the tree.");
            auto known = std::ranges::find(fates, fate, &decltype(fates)::value_type::first);
            if (known == fates.end())
                known = fates.insert(known, {fate, {}});
            known->second << QString::number(Assignment::of(choice).value);
        }
        const Place place = model_.plan().placeOf(state.next);
        Finding finding{Tr::tr("Then every digit that is left for %1 has been tried, and has failed.")
                            .arg(nameOfPlace(sum_, place)),
                        {},
                        marksOn(place, Marks::Tone::Fault)};
        finding.emptied = finding.marks.letters;
        for (const auto& [fate, digits] : fates)
            finding.evidence << Tr::tr("With %1: %2").arg(anyOf(digits), fate);
        const Choice first = machine_.choicesOf(state).front();
        if (const State child = machine_.glimpse(state, first).state;
            child.hasFailed() && fates.size() == 1) {
            const Finding example = explainFailure(sum_, model_.plan(), child);
            finding.evidence << Tr::tr("With %1, for example: %2")
                                    .arg(Assignment::of(first).value)
                                    .arg(std::accumulate(example.evidence.begin(), example.evidence.end(),
                                                         QString(), joined));
            finding.marks.parts = example.marks.parts;
        }
        return finding;
    }

    const SumPtr& shared_;
    const Sum& sum_;
    const Machine<Model>& machine_;
    const Model& model_;
    const Hindsight& past_;
    Step step_;
    Position here_;
};

/// What the rules alone work out is told with the step itself.
std::vector<Reason> reasonsAt(const SumPtr& sum, const Machine<Model>& machine) {
    const Model& model = machine.model();
    std::vector<Reason> reasons;
    for (const Inference& inference : inferencesAt(machine)) {
        if (inference.technique == kByTheRules && !model.techniques().has(kColumnCheck))
            continue;
        reasons.push_back(reasonOf(inference.technique == kByTheRules ? kColumnCheck.id : inference.technique,
                                   sum, positionOf(*sum, model, inference.before, machine.path()),
                                   positionOf(*sum, model, inference.after, machine.path()),
                                   explainInference(*sum, model.plan(), inference)));
    }
    return reasons;
}

} // namespace

Position positionOf(const Sum& sum, const Model& model, const State& state, const Path& path) {
    Position position{fillingOf(sum, model.values(state)),
                      {state.digits.begin(), state.digits.begin() + sum.letterCount()}};
    Filling chosen = startingFilling(sum);
    for (const Choice choice : path)
        chosen.write(placeOf(Assignment::of(choice)), 0);
    for (int slot = 0; slot < model.plan().unknownCount; ++slot) {
        const Place place = model.plan().placeOf(slot);
        if (!state.digits[slot].isSingle() || chosen.digitAt(place) != kNoDigit)
            continue;
        if (place.kind == Place::Kind::Letter)
            position.deducedLetters |= SmallSet::of(place.value);
        else
            position.deducedWorms.push_back(place.value);
    }
    return position;
}

Narrator<Model> narrator(const SumPtr& sum) {
    return {[sum](const Machine<Model>& machine, const Hindsight& past) {
                return Narration(sum, machine, past).scene();
            },
            std::bind_front(reasonsAt, sum)};
}

ChoiceWords wordsOf(const Sum& sum, Assignment assignment) {
    if (assignment.unknown.kind == Unknown::Kind::Letter)
        return cryptarithm::wordsOf(sum, assignment);
    const QString name = nameOfPlace(sum, placeOf(assignment));
    const QString value = QString::number(assignment.value);
    return {capitalised(name), value, value, Tr::tr("%1 as %2").arg(value, name), Tr::tr("Different places")};
}

} // namespace huisu::cryptarithm::formula
