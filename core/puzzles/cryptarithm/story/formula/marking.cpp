#include "core/puzzles/cryptarithm/story/formula/marking.h"

#include "core/contract/phrases.h"
#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/story/formula/story.h"
#include "core/puzzles/cryptarithm/story/formula/wording.h"

#include <numeric>

namespace huisu::cryptarithm::formula {

namespace {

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

/// Reasoning tries many digits of many places, and the window waits for it.
bool isSmall(const Plan& plan) {
    constexpr int kMostDigits = 800;
    return plan.unknownCount * plan.base <= kMostDigits && !std::get<0>(plan.opening.bounds).empty();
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

std::vector<Scene> workingOf(const SumPtr& sum, const Filling& start, const Filling& solution) {
    const Model model(*sum, solution, {kByHand});
    const Wording words{*sum, model.plan(), model.root()};
    const std::vector<Law>& laws = model.plan().laws;
    const auto last =
        laws.rend() - std::find_if(laws.rbegin(), laws.rend(), std::mem_fn(&Law::hasResult)) - 1;
    std::vector<Scene> scenes;
    Position before = cryptarithm::positionOf(*sum, start);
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

std::vector<Scene> replayOf(const SumPtr& sum, const Filling& solution) {
    std::vector<Scene> scenes;
    Filling filling = startingFilling(*sum);
    Filling shown = filling;
    for (const bool reasons = isSmall(Plan(*sum)); reasons && !filling.isComplete();) {
        const auto [place, finding, kind] = leadIn(*sum, filling);
        const int digit = solution.digitAt(place);
        filling.write(place, digit);
        if (kind == Lead::Kind::Calculated)
            continue;
        Marks marks = marksOn(place, Marks::Tone::Focus);
        marks.parts = finding.marks.parts;
        const QString reason =
            std::accumulate(finding.evidence.begin(), finding.evidence.end(), finding.sentence, joined);
        scenes.push_back({joined(reason, kind == Lead::Kind::Guessed ? guessSentence(digit) : QString()),
                          {{"write", pictureOf(sum, cryptarithm::positionOf(*sum, shown),
                                               cryptarithm::positionOf(*sum, filling), marks)}}});
        shown = filling;
    }
    std::ranges::move(workingOf(sum, shown, solution), std::back_inserter(scenes));
    return scenes;
}

} // namespace huisu::cryptarithm::formula
