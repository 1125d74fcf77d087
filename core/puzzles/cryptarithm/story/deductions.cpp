#include "core/puzzles/cryptarithm/story/story.h"

#include "core/contract/phrases.h"
#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/story/arithmetic.h"
#include "core/puzzles/cryptarithm/story/narration.h"
#include "core/puzzles/cryptarithm/text/spelling.h"

namespace huisu::cryptarithm {

namespace {

Finding explainSingle(const Sum& sum, const Inference& inference) {
    const int letter = inference.unknown.index;
    const QString name = letterText(sum, letter);
    const int digit = inference.after.digitOf(letter);
    return {Tr::tr("So %1 = %2.").arg(name).arg(digit),
            {inference.before.digits[letter].isSingle()
                 ? Tr::tr("It is the only digit left on the card of %1.").arg(name)
                 : Tr::tr("There are as many letters as digits, so some letter is %1. Only the card of %2 "
                          "still has it.")
                       .arg(digit)
                       .arg(name)},
            {.letters = SmallSet::of(letter)}};
}

/// The values of the next letter or carry that the guiding bound leaves out.
Finding explainWindow(const Sum& sum, const Model& model, const State& state) {
    const auto [kind, index] = state.next.unknown;
    Finding finding;
    if (kind == Unknown::Kind::Letter) {
        finding.sentence =
            Tr::tr("For %1, only %2 is tried.").arg(letterText(sum, index), digitsText(state.digitsToTry()));
        finding.marks.letters = SmallSet::of(index);
    } else {
        finding.sentence = Tr::tr("For the carry into column %1, only %2 is tried.")
                               .arg(index + 1)
                               .arg(rangeText(state.next.window));
        finding.marks.carries = SmallSet::of(index);
    }
    finding.evidence = model.wholeSum()
                           ? balanceLines(sum, *model.wholeSum(), state)
                           : QStringList{Tr::tr("With any other value, no digits fit all the columns."),
                                         spreadInPlainWords()};
    return finding;
}

} // namespace

Reason reasonOf(TechniqueId technique, const SumPtr& sum, const Position& before, const Position& after,
                const Finding& finding) {
    const auto picture = pictureOf(sum, before, after, finding.marks);
    picture->struck.resize(sum->letterCount());
    for (const int letter : finding.marks.letters) {
        if (after.filling.letters[letter] == kNoDigit)
            picture->struck[letter] = before.candidates[letter] - after.candidates[letter];
    }
    return {technique, sceneOf(finding, {"deduce", picture})};
}

Finding explainInference(const Sum& sum, const Inference& inference, const Position& before) {
    if (inference.technique == kSingles)
        return explainSingle(sum, inference);
    const auto [kind, index] = inference.unknown;
    const Arithmetic column(sum, before, inference.column);
    Finding finding{{}, column.comparison(), {.columns = SmallSet::of(inference.column)}};
    if (kind == Unknown::Kind::Carry) {
        finding.sentence = Tr::tr("The carry into column %1 must be %2.")
                               .arg(index + 1)
                               .arg(rangeText(inference.after.carries[index]));
        finding.marks.carries = SmallSet::of(index);
        return finding;
    }
    finding.sentence =
        Tr::tr("%1 can only be %2.").arg(letterText(sum, index), digitsText(inference.after.digits[index]));
    finding.marks.letters = SmallSet::of(index);
    if (inference.technique == kLastLetter) {
        if (const Finding exact = examineLetter(sum, before, index).finding;
            exact.marks.columns.contains(inference.column))
            return {finding.sentence, exact.evidence, exact.marks};
    }
    return finding;
}

std::vector<Inference> inferencesAt(const Machine<Model>& machine) {
    std::vector<Inference> inferences = retraceNode(machine);
    // A chosen carry, and that of a full column, are no deductions.
    std::erase_if(inferences, [](const Inference& each) { return each.technique == kByTheRules; });
    return inferences;
}

std::vector<Reason> explainDeductions(const SumPtr& sum, const Machine<Model>& machine) {
    // Each takes a pass over the sum, which may have thousands of places.
    constexpr int kMostPlacesInAll = 100'000;
    const std::size_t most = std::max(1, kMostPlacesInAll / (sum->wordCount() * sum->width()));
    const Model& model = machine.model();
    const Path path = machine.path();
    std::vector<Reason> reasons;
    for (const Inference& inference : inferencesAt(machine)) {
        if (reasons.size() == most)
            break;
        const Position before = positionOf(*sum, model, inference.before, path);
        reasons.push_back(reasonOf(inference.technique, sum, before,
                                   positionOf(*sum, model, inference.after, path),
                                   explainInference(*sum, inference, before)));
    }

    const State& state = machine.state();
    if (machine.step().verdict.kind == Verdict::Open && !state.open.isEmpty() && state.skippedValues() > 0) {
        const Position here = positionOf(*sum, model, state, path);
        Position narrowed = here;
        if (const auto [kind, index] = state.next.unknown; kind == Unknown::Kind::Letter)
            narrowed.candidates[index] = here.candidates[index] & state.digitsToTry();
        reasons.push_back(reasonOf(model.guide(), sum, here, narrowed, explainWindow(*sum, model, state)));
    }
    return reasons;
}

} // namespace huisu::cryptarithm
