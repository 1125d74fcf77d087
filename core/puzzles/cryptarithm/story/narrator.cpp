#include "core/puzzles/cryptarithm/story/story.h"

#include "core/contract/phrases.h"
#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/story/arithmetic.h"
#include "core/puzzles/cryptarithm/story/narration.h"
#include "core/puzzles/cryptarithm/story/replay.h"
#include "core/puzzles/cryptarithm/text/spelling.h"

namespace huisu::cryptarithm {

namespace {

QString orderOf(const Model& model) {
    if (model.guide() == kSpread)
        return Tr::tr("Next comes the letter or carry that the columns pin down most, or that tells most "
                      "about the rest.");
    if (model.guide() == kWholeSum)
        return Tr::tr("Next comes the letter with the greatest place value.");
    return model.techniques().has(kFewestDigits)
               ? Tr::tr("Next comes the letter with the fewest digits left, largest digit first.")
               : Tr::tr("Letters are taken column by column from the right, largest digit first.");
}

class ColumnNarration final : public Narration<Model> {
public:
    using Narration::Narration;

private:
    [[nodiscard]] Marks marksOf(Unknown chosen) const override {
        Marks marks;
        if (chosen.kind == Unknown::Kind::Worm)
            marks.worms = {model().columns().worms[chosen.index].number};
        else
            (chosen.kind == Unknown::Kind::Letter ? marks.letters : marks.carries) =
                SmallSet::of(chosen.index);
        return marks;
    }

    [[nodiscard]] QString supposition(Assignment chosen) const override {
        return Tr::tr("Suppose %1.").arg(wordsOf(sum(), chosen).phrase);
    }

    [[nodiscard]] Finding arrival(const Position& before) const override {
        Finding finding{reminder()};
        if (const SmallSet sound = here().soundColumns - before.soundColumns; !sound.isEmpty()) {
            finding.sentence = joined(finding.sentence, Tr::tr("Column %1 adds up.").arg(sound.lowest() + 1));
            finding.evidence = Arithmetic(sum(), here(), sound.lowest()).workings();
        }
        if (step().verdict.kind == Verdict::Open && !machine().state().open.isEmpty())
            finding.evidence << orderOf(model());
        return finding;
    }

    /// The letters that got their digits here without a guess, each with the column that left it no other.
    [[nodiscard]] QString reminder() const override {
        constexpr int kMostNamed = 3;
        std::array<int, kMaxLetters> columns{};
        QStringList forced;
        for (const Inference& inference : inferencesAt(machine())) {
            const auto [kind, letter] = inference.unknown;
            if (kind != Unknown::Kind::Letter)
                continue;
            if (inference.technique != kSingles) {
                columns[letter] = inference.after.digits[letter].isSingle() ? inference.column + 1 : 0;
                continue;
            }
            const QString value =
                letterText(sum(), letter) + " = " + QString::number(inference.after.digitOf(letter));
            forced << (columns[letter] > 0 ? Tr::tr("%1 (by column %2)").arg(value).arg(columns[letter])
                                           : Tr::tr("%1 (its other digits are ruled out)").arg(value));
        }
        if (forced.size() > kMostNamed)
            return Tr::tr("That forces the digits of %n letter(s).", nullptr,
                          static_cast<int>(forced.size()));
        return forced.isEmpty() ? QString() : Tr::tr("That forces %1.").arg(allOf(forced));
    }

    [[nodiscard]] Finding failure() const override {
        return explainFailure(sum(), model(), machine().state(), here());
    }

    [[nodiscard]] Conclusion exhaustion() const override { return explainExhaustion(sum(), machine()); }
};

} // namespace

Position positionOf(const Sum& sum, const Model& model, const State& state, const Path& path) {
    Position position{fillingOf(sum, model.values(state, path)),
                      {state.digits.begin(), state.digits.begin() + sum.letterCount()},
                      {state.carries.begin(), state.carries.begin() + sum.width() + 1},
                      SmallSet::below(sum.letterCount()) - state.open};
    // A state that fails may do so before its last digit is taken from the other letters.
    SmallSet taken;
    for (const int letter : position.deducedLetters)
        taken |= state.digits[letter];
    for (const int letter : state.open)
        position.candidates[letter] -= taken;

    for (const Choice choice : path) {
        if (const Unknown chosen = Assignment::of(choice).unknown; chosen.kind == Unknown::Kind::Letter)
            position.deducedLetters -= SmallSet::of(chosen.index);
    }
    for (const auto& [letter, digit] : sum.given)
        position.deducedLetters -= SmallSet::of(letter);
    position.untoldCarries = knownCarriesOf(openingState(model.columns()), sum);
    findSoundColumns(sum, position);
    return position;
}

Scene endOfSearch(const SumPtr& sum, const Position& here, const std::optional<Solution>& best, Goal goal,
                  std::uint64_t count) {
    if (!best)
        return stillOf(sum, here, {}, Tr::tr("Every possibility has failed: the puzzle has no solution."));
    if (goal == Goal::First)
        return stillOf(sum, here, {Marks::Tone::Success}, solvedSentence(*sum, here.filling));
    return stillOf(
        sum, positionOf(*sum, fillingOf(*sum, best->values)), {Marks::Tone::Success},
        count == 1
            ? Tr::tr("Everything has been tried: this solution is the only one.")
            : Tr::tr("Everything has been tried: there are %1 solutions, and this is the first.").arg(count));
}

Narrator<Model> narrator(const SumPtr& sum) {
    return {[sum](const Machine<Model>& machine, const Hindsight& past) {
                return ColumnNarration(sum, machine, past).scene();
            },
            std::bind_front(explainDeductions, sum)};
}

QString labelOf(const Sum& sum, Assignment assignment) {
    const auto [kind, index] = assignment.unknown;
    const QString value = u'=' + signedText(assignment.value);
    if (kind == Unknown::Kind::Letter)
        return letterText(sum, index) + value;
    return (kind == Unknown::Kind::Carry ? u'c' + QString::number(index + 1) : QString("?")) + value;
}

ChoiceWords wordsOf(const Sum& sum, Assignment assignment) {
    const auto [kind, index] = assignment.unknown;
    const QString value = signedText(assignment.value);
    const QString mixed = Tr::tr("Next letter (varies)");
    if (kind == Unknown::Kind::Carry)
        return {Tr::tr("Carry into column %1").arg(index + 1), Tr::tr("carry %1").arg(value), value,
                Tr::tr("a carry of %1 into column %2").arg(value).arg(index + 1), mixed};
    if (kind == Unknown::Kind::Worm)
        return {Tr::tr("Lost digit %1").arg(index + 1), "? = " + value, value,
                Tr::tr("%1 for lost digit %2 from the right").arg(value).arg(index + 1), mixed};
    const QString label = letterText(sum, index) + " = " + value;
    return {Tr::tr("Letter %1").arg(letterText(sum, index)), label, value, label, mixed};
}

} // namespace huisu::cryptarithm
