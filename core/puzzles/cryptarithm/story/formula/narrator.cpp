#include "core/contract/phrases.h"
#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/story/formula/story.h"
#include "core/puzzles/cryptarithm/story/formula/wording.h"
#include "core/puzzles/cryptarithm/story/narration.h"

namespace huisu::cryptarithm::formula {

namespace {

Place placeOf(Unknown unknown) {
    return {unknown.kind == Unknown::Kind::Letter ? Place::Kind::Letter : Place::Kind::Worm, unknown.index};
}

/// Without the one that failed, which is told as the cut.
std::vector<Inference> inferencesAt(const Machine<Model>& machine) {
    std::vector<Inference> inferences = retraceNode(machine);
    std::erase_if(inferences, [](const Inference& each) { return each.after.hasFailed(); });
    return inferences;
}

class LawNarration final : public Narration<Model> {
public:
    using Narration::Narration;

private:
    [[nodiscard]] Marks marksOf(Unknown chosen) const override {
        return marksOn(placeOf(chosen), Marks::Tone::Focus);
    }

    [[nodiscard]] QString supposition(Assignment chosen) const override {
        if (chosen.unknown.kind == Unknown::Kind::Letter)
            return Tr::tr("Suppose %1.").arg(formula::wordsOf(sum(), chosen).phrase);
        return Tr::tr("Suppose that %1 is %2.")
            .arg(nameOfPlace(sum(), placeOf(chosen.unknown)))
            .arg(chosen.value);
    }

    /// Tells the first few numbers that got digits here.
    [[nodiscard]] Finding consequences() const {
        constexpr int kMostTold = 2;
        Finding all;
        int count = 0;
        for (const Inference& inference : inferencesAt(machine())) {
            if (model().values(inference.before) == model().values(inference.after) || ++count > kMostTold)
                continue;
            const Finding finding = explainInference(sum(), model().plan(), inference);
            if (count == 1)
                all = {finding.sentence, finding.evidence, {.parts = finding.marks.parts}};
            else
                all.evidence << joined(finding.evidence.value(finding.evidence.size() - 1), finding.sentence);
        }
        if (count > kMostTold)
            all.evidence << (model().techniques().has(kColumnCheck)
                                 ? Tr::tr("More digits follow. “Why?” shows them one at a time.")
                                 : Tr::tr("More digits follow from these."));
        return all;
    }

    [[nodiscard]] QString order() const {
        if (model().techniques().has(kWholeSum))
            return Tr::tr("Next comes the first open digit of a number, since it tells most of its size.");
        if (model().techniques().has(kFewestDigits))
            return Tr::tr("Next comes the place with the fewest digits left.");
        return sum().form == Form::Division
                   ? Tr::tr("Only the divisor and the quotient are guessed, from the "
                            "left. The rows are worked out.")
                   : Tr::tr("The numbers to calculate with are guessed from the "
                            "right. The results are worked out.");
    }

    [[nodiscard]] Finding arrival(const Position& /*before*/) const override {
        Finding finding = consequences();
        if (step().verdict.kind == Verdict::Open && (step().depth == 0 || finding.evidence.isEmpty()))
            finding.evidence << order();
        return finding;
    }

    [[nodiscard]] QString reminder() const override {
        const bool takesDigitsBack =
            step().verdict.kind == Verdict::Open && !consequences().sentence.isEmpty();
        return takesDigitsBack ? Tr::tr("The digits that followed from it go with it.") : QString();
    }

    [[nodiscard]] Finding failure() const override { return failureOf(machine().state()); }
    [[nodiscard]] Finding failureOf(const State& state) const {
        return explainFailure(sum(), model().plan(), state);
    }

    [[nodiscard]] Conclusion exhaustion() const override {
        const State& state = machine().state();
        std::vector<Fate> fates;
        for (const Choice choice : machine().choicesOf(state)) {
            const State child = machine().glimpse(state, choice).state;
            fates.push_back({Assignment::of(choice), child.hasFailed()
                                                         ? failureOf(child).sentence
                                                         : Tr::tr("It failed further down: see the tree.")});
        }
        const Place place = model().plan().placeOf(state.next);
        Finding finding{Tr::tr("Then every digit that is left for %1 has been tried, and has failed.")
                            .arg(nameOfPlace(sum(), place)),
                        fateLines(sum(), fates), marksOn(place, Marks::Tone::Fault)};
        finding.emptied = finding.marks.letters;
        // Where all fail at once in the same words, one of them is worked out.
        const Assignment first = fates.front().choice;
        if (const State child = machine().glimpse(state, first.code()).state;
            child.hasFailed() && finding.evidence.size() == 1) {
            const Finding example = failureOf(child);
            finding.evidence << exampleLine(sum(), first, example);
            finding.marks.parts = example.marks.parts;
        }
        return {here(), finding};
    }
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
        chosen.write(placeOf(Assignment::of(choice).unknown), 0);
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
                return LawNarration(sum, machine, past).scene();
            },
            std::bind_front(reasonsAt, sum)};
}

ChoiceWords wordsOf(const Sum& sum, Assignment assignment) {
    if (assignment.unknown.kind == Unknown::Kind::Letter)
        return cryptarithm::wordsOf(sum, assignment);
    const QString name = nameOfPlace(sum, placeOf(assignment.unknown));
    const QString value = QString::number(assignment.value);
    return {capitalised(name), value, value, Tr::tr("%1 as %2").arg(value, name),
            Tr::tr("Next place (varies)")};
}

} // namespace huisu::cryptarithm::formula
