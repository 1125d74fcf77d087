#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/story/arithmetic.h"
#include "core/puzzles/cryptarithm/story/formula/marking.h"
#include "core/puzzles/cryptarithm/story/formula/story.h"
#include "core/puzzles/cryptarithm/story/formula/wording.h"

namespace huisu::cryptarithm::formula {

namespace {

/// The first digit that these techniques work out.
std::optional<Lead> deducedBy(TechniqueSet techniques, const Sum& sum, const Filling& filling) {
    const Model model(sum, filling, {techniques});
    for (const Inference& inference : model.retraceRoot()) {
        const Cause& cause = inference.cause;
        for (const int slot :
             cause.slot >= 0 ? std::vector{cause.slot} : model.plan().slotsOf[cause.number]) {
            if (!inference.before.digits[slot].isSingle() && inference.after.digits[slot].isSingle())
                return Lead{model.plan().placeOf(slot), explainInference(sum, model.plan(), inference),
                            cause.slot >= 0 ? Lead::Kind::Deduced : Lead::Kind::Calculated};
        }
    }
    return std::nullopt;
}

State withDigit(const Plan& plan, State state, int slot, int digit) {
    Tally tally;
    reckonAfter(plan, {kByHand}, {slot, digit}, state, tally);
    return state;
}

/// The digits of a slot that do not fail as soon as they are written in.
struct Trial {
    int slot = -1;
    SmallSet left;
};

/// Of the first few open places that are calculated with, the one that keeps the fewest digits.
std::optional<Trial> narrowestTrial(const Plan& plan, const State& state) {
    constexpr int kMostTried = 16;
    std::optional<Trial> narrowest;
    int tried = 0;
    for (const int slot : std::span(plan.order).first(plan.operandCount)) {
        if (state.digits[slot].isSingle() || ++tried > kMostTried)
            continue;
        Trial trial{slot};
        for (const int digit : state.digits[slot])
            trial.left |= withDigit(plan, state, slot, digit).hasFailed() ? SmallSet() : SmallSet::of(digit);
        if (!narrowest || trial.left.size() < narrowest->left.size())
            narrowest = trial;
    }
    return narrowest;
}

/// Why a state cannot go on, if one more round of trials shows it.
std::optional<QString> deadEndIn(const Sum& sum, const Plan& plan, const State& state) {
    const std::optional<Trial> next = narrowestTrial(plan, state);
    if (!next || !next->left.isEmpty())
        return std::nullopt;
    return Tr::tr("No digit is left for %1.").arg(nameOfPlace(sum, plan.placeOf(next->slot)));
}

/// Tries the digits of one place as a person would, and a few that are left one step further.
Lead leadByTrial(const Sum& sum, const Filling& filling) {
    constexpr int kMostFollowed = 3;
    const Model model(sum, filling, {kByHand});
    const Plan& plan = model.plan();
    const int firstOpen = *std::ranges::find(plan.order, kNoDigit,
                                             [&](int slot) { return filling.digitAt(plan.placeOf(slot)); });
    Trial trial =
        narrowestTrial(plan, model.root()).value_or(Trial{firstOpen, model.root().digits[firstOpen]});
    const bool areFew = !trial.left.isSingle() && trial.left.size() <= kMostFollowed;

    Finding finding;
    std::vector<Fate> fates;
    std::optional<Finding> example; // Of the first fate, if that shows at once.
    for (const int digit : model.root().digits[trial.slot]) {
        const State state = withDigit(plan, model.root(), trial.slot, digit);
        const Assignment choice{plan.unknownAt(trial.slot), digit};
        if (state.hasFailed()) {
            const Finding failure = explainFailure(sum, plan, state);
            if (fates.empty())
                example = failure;
            fates.push_back({choice, failure.sentence});
        } else if (const auto deadEnd = areFew ? deadEndIn(sum, plan, state) : std::nullopt) {
            trial.left -= SmallSet::of(digit);
            fates.push_back({choice, *deadEnd});
        }
    }
    const Place place = plan.placeOf(trial.slot);
    finding.sentence =
        capitalised(Tr::tr("%1 can only be %2.").arg(nameOfPlace(sum, place), digitsText(trial.left)));
    finding.evidence = fateLines(sum, fates);
    if (example) {
        finding.marks.parts = example->marks.parts;
        if (finding.evidence.size() == 1)
            finding.evidence << exampleLine(sum, fates.front().choice, *example);
    }
    return {place, finding, trial.left.isSingle() ? Lead::Kind::Deduced : Lead::Kind::Guessed};
}

} // namespace

Lead leadIn(const Sum& sum, const Filling& filling) {
    if (std::optional<Lead> plain = deducedBy(kByHand.with(kLastLetter), sum, filling))
        return *std::move(plain);
    Lead tried = leadByTrial(sum, filling);
    if (tried.kind == Lead::Kind::Deduced)
        return tried;
    return deducedBy(kByHand.with(kLastLetter).with(kColumnBounds), sum, filling).value_or(tried);
}

QString guessSentence(int digit) {
    return Tr::tr("Trying them out shows that %1 leads to a solution.").arg(digit);
}

} // namespace huisu::cryptarithm::formula
