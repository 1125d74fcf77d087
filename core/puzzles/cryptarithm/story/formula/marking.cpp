#include "core/puzzles/cryptarithm/story/formula/marking.h"

#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/story/formula/story.h"
#include "core/puzzles/cryptarithm/story/formula/wording.h"

namespace huisu::cryptarithm::formula {

namespace {

constexpr TechniqueSet kByHand = TechniqueSet().with(kColumnCheck);

std::optional<Finding> failureOf(const Sum& sum, const Model& model) {
    return model.root().hasFailed() ? std::optional(explainFailure(sum, model.plan(), model.root()))
                                    : std::nullopt;
}

QString sentenceOf(const Wording& words, int index) {
    const Law& law = words.plan.laws[index];
    const QString result = words.pattern(law.result);
    if (law.kind == Law::Kind::Same && words.sum.isLong())
        return Tr::tr("Bring down %1.").arg(words.pattern(law.first));
    const QString working = words.pattern(words.operationFor(index, law.result)) + " = " + result;
    const Part& part = words.plan.numbers[law.result];
    const bool isNamed = part.isWritten() && part.length > 0 && law.kind != Law::Kind::Difference;
    return isNamed ? capitalised(Tr::tr("%1: %2.").arg(words.name(law.result), working))
                   : Tr::tr("%1.").arg(working);
}

} // namespace

std::optional<Finding> faultIn(const Sum& sum, const Filling& filling) {
    return failureOf(sum, Model(sum, filling, {kByHand, false}));
}

std::optional<Finding> workOut(const Sum& sum, Filling& filling) {
    const Model model(sum, filling, {kByHand});
    if (!model.root().hasFailed())
        filling = fillingOf(sum, model.values(model.root()));
    return failureOf(sum, model);
}

std::pair<Place, Finding> nextPlaceIn(const Sum& sum, const Filling& filling) {
    for (const TechniqueSet techniques :
         {kByHand.with(kLastLetter), kByHand.with(kLastLetter).with(kColumnBounds)}) {
        const Model model(sum, filling, {techniques});
        for (const Inference& inference : model.retraceRoot()) {
            const Cause& cause = inference.cause;
            for (const int slot :
                 cause.slot >= 0 ? std::vector{cause.slot} : model.plan().slotsOf[cause.number]) {
                if (!inference.before.digits[slot].isSingle() && inference.after.digits[slot].isSingle())
                    return {model.plan().placeOf(slot), explainInference(sum, model.plan(), inference)};
            }
        }
    }
    const Plan plan(sum);
    const int slot = *std::ranges::find(plan.order, kNoDigit,
                                        [&](int each) { return filling.digitAt(plan.placeOf(each)); });
    return {plan.placeOf(slot), {}};
}

std::vector<Scene> replayOf(const SumPtr& sum, const Filling& solution) {
    const Model model(*sum, solution, {kByHand});
    const Wording words{*sum, model.plan(), model.root()};
    const std::vector<Law>& laws = model.plan().laws;
    const auto last =
        laws.rend() - std::find_if(laws.rbegin(), laws.rend(), std::mem_fn(&Law::hasResult)) - 1;
    std::vector<Scene> scenes;
    Position before = cryptarithm::positionOf(*sum, startingFilling(*sum));
    for (int law = 0; law <= last; ++law) {
        if (!laws[law].hasResult())
            continue;
        const Marks marks{.tone = law == last ? Marks::Tone::Success : Marks::Tone::Focus,
                          .parts = words.partsOf(law)};
        Filling filling = law == last ? solution : before.filling;
        for (const Part& part : marks.parts) {
            for (int column = part.column; column < part.column + part.length; ++column) {
                if (const Place place = *placeInColumn(sum->word(part.word), column);
                    place.kind != Place::Kind::Digit)
                    filling.write(place, solution.digitAt(place));
            }
        }
        const Position after = cryptarithm::positionOf(*sum, filling);
        scenes.push_back({sentenceOf(words, law), {{"write", pictureOf(sum, before, after, marks)}}});
        before = after;
    }
    return scenes;
}

} // namespace huisu::cryptarithm::formula
