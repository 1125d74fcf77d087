#include "core/puzzles/cryptarithm/story/story.h"

#include "core/contract/phrases.h"
#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/story/arithmetic.h"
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
        switch (step_.kind) {
        case StepKind::Start:
        case StepKind::Try: return entering();
        case StepKind::Cut: return resting("cut", failure());
        case StepKind::Solution: return resting("solved", solution());
        case StepKind::Backtrack: return leaving();
        case StepKind::End: break;
        }
        return endOfSearch(shared_, here_, machine_.bestSolution(), model_.goal(),
                           machine_.context().tally.solutions);
    }

private:
    [[nodiscard]] Position positionAt(int depth) const {
        Path path = machine_.path();
        path.resize(depth);
        return positionOf(sum_, model_, machine_.stateAt(depth), path);
    }

    [[nodiscard]] QString phraseOf(Choice choice) const {
        return wordsOf(sum_, Assignment::of(choice)).phrase;
    }

    [[nodiscard]] QString attempt() const {
        return step_.depth == 0 ? Tr::tr("Start from the puzzle as it is given.")
                                : Tr::tr("Suppose %1.").arg(phraseOf(step_.choice));
    }

    /// The letters that got their digits here without a guess, each with the column that left it no other.
    [[nodiscard]] QString consequences() const {
        constexpr int kMostNamed = 3;
        std::array<int, kMaxLetters> columns{};
        QStringList forced;
        for (const Inference& inference : inferencesAt(machine_)) {
            const auto [kind, letter] = inference.unknown;
            if (kind != Unknown::Kind::Letter)
                continue;
            if (inference.technique != kSingles) {
                columns[letter] = inference.after.digits[letter].isSingle() ? inference.column + 1 : 0;
                continue;
            }
            const QString value =
                letterText(sum_, letter) + " = " + QString::number(inference.after.digitOf(letter));
            forced << (columns[letter] > 0 ? Tr::tr("%1 (by column %2)").arg(value).arg(columns[letter])
                                           : Tr::tr("%1 (all that is left)").arg(value));
        }
        if (forced.size() > kMostNamed)
            return Tr::tr("That forces the digits of %n letter(s).", nullptr,
                          static_cast<int>(forced.size()));
        return forced.isEmpty() ? QString() : Tr::tr("That forces %1.").arg(allOf(forced));
    }

    [[nodiscard]] Marks choiceMarks(Marks::Tone tone) const {
        Marks marks{tone};
        if (step_.depth == 0)
            return marks;
        const auto [kind, index] = Assignment::of(step_.choice).unknown;
        if (kind == Unknown::Kind::Worm)
            marks.worms = {model_.columns().worms[index].number};
        else
            (kind == Unknown::Kind::Letter ? marks.letters : marks.carries) = SmallSet::of(index);
        return marks;
    }

    [[nodiscard]] Scene sceneOf(const char* phase, const Position& before, const Position& after,
                                const Finding& finding) const {
        auto picture = std::make_shared<SumPicture>();
        picture->sum = shared_;
        picture->before = before;
        picture->after = after;
        picture->marks = finding.marks;
        picture->choice =
            choiceMarks(step_.kind == StepKind::Backtrack ? Marks::Tone::Undo : Marks::Tone::Focus);
        picture->struck.resize(sum_.letterCount());
        // The card of the chosen letter keeps the digits that wait.
        for (const int letter : picture->choice.letters)
            picture->before.candidates[letter] = picture->after.candidates[letter] =
                machine_.stateAt(step_.depth - 1).digits[letter];
        picture->strikeFailed(finding.emptied, past_.earlier);
        Scene scene{finding.sentence, {{phase, picture}}};
        scene.evidence = finding.evidence;
        return scene;
    }

    [[nodiscard]] Scene resting(const char* phase, const Finding& finding) const {
        Scene scene = sceneOf(phase, here_, here_, finding);
        scene.tried = joined(attempt(), consequences());
        return scene;
    }

    [[nodiscard]] Scene entering() const {
        const Position before =
            step_.depth == 0 ? positionOf(sum_, startingFilling(sum_)) : positionAt(step_.depth - 1);
        Finding finding{consequences()};
        if (const SmallSet sound = here_.soundColumns - before.soundColumns; !sound.isEmpty()) {
            finding.sentence = joined(finding.sentence, Tr::tr("Column %1 adds up.").arg(sound.lowest() + 1));
            finding.evidence = Arithmetic(sum_, here_, sound.lowest()).workings();
        } else if (finding.sentence.isEmpty()) {
            finding.sentence =
                step_.depth == 0
                    ? Tr::tr("The search guesses one digit at a time, and takes back what fails.")
                    : Tr::tr("It is written in wherever it belongs.");
        }
        if (step_.verdict.kind == Verdict::Open && !machine_.state().open.isEmpty())
            finding.evidence << orderOf(model_);
        Scene scene = sceneOf(step_.depth == 0 ? "start" : "write", before, here_, finding);
        if (step_.depth > 0)
            scene.tried = attempt();
        return scene;
    }

    [[nodiscard]] Finding failure() const { return explainFailure(sum_, model_, machine_.state(), here_); }

    [[nodiscard]] Finding solution() const {
        return {solvedSentence(sum_, here_.filling), {}, {Marks::Tone::Success}};
    }

    [[nodiscard]] Scene leaving() const {
        if (step_.verdict.kind != Verdict::Open)
            return resting("write", step_.verdict.kind == Verdict::Cut ? failure() : solution());
        if (past_.node.solutions > 0)
            return resting("write", {whyAllIsDone(past_)});
        const Exhaustion found = explainExhaustion(sum_, machine_);
        Scene scene = sceneOf("write", found.position, found.position, found.finding);
        scene.tried = joined(joined(attempt(), consequences()), found.forced);
        return scene;
    }

    const SumPtr& shared_;
    const Sum& sum_;
    const Machine<Model>& machine_;
    const Model& model_;
    const Hindsight& past_;
    Step step_;
    Position here_;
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
                return Narration(sum, machine, past).scene();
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
    const QString mixed = Tr::tr("Different letters");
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
