#include "core/puzzles/cryptarithm/story/game.h"

#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/cryptarithm.h"
#include "core/puzzles/cryptarithm/rules/faults.h"
#include "core/puzzles/cryptarithm/story/arithmetic.h"
#include "core/puzzles/cryptarithm/story/formula/marking.h"
#include "core/puzzles/cryptarithm/story/replay.h"
#include "core/puzzles/cryptarithm/story/story.h"
#include "core/puzzles/cryptarithm/text/spelling.h"

namespace huisu::cryptarithm {

SumGame::SumGame(SumPtr sum)
    : sum_(std::move(sum)), previous_(positionOf(*sum_, startingFilling(*sum_))), position_(previous_) {}

bool SumGame::isWritable(Place place) const {
    if (place.kind != Place::Kind::Letter)
        return place.kind == Place::Kind::Worm;
    return std::ranges::none_of(sum_->given, [&](const auto& given) { return given.first == place.value; });
}

std::shared_ptr<const SumGame> SumGame::write(Place place, int digit) const {
    if (!isWritable(place) || digit < kNoDigit || digit >= sum_->base || digit == filling().digitAt(place))
        return nullptr;
    Filling written = filling();
    written.write(place, digit);
    auto next = std::make_shared<SumGame>(*this);
    next->previous_ = position_;
    next->position_ = positionOf(*sum_, std::move(written));
    return next;
}

std::optional<Finding> SumGame::digitFault() const {
    if (const std::optional<SharedDigit> shared = sharedDigitIn(filling()))
        return Finding{Tr::tr("%1 and %2 cannot both be %3.")
                           .arg(letterText(*sum_, shared->first), letterText(*sum_, shared->second),
                                QString::number(shared->digit)),
                       {},
                       {Marks::Tone::Fault, {}, shared->letters()}};
    if (const std::optional<int> row = wordWithBannedZero(*sum_, filling()))
        return Finding{
            Tr::tr("A word cannot start with 0."), {}, marksOn(sum_->word(*row).front(), Marks::Tone::Fault)};
    return std::nullopt;
}

std::optional<Finding> SumGame::fault() const {
    if (auto found = digitFault())
        return found;
    if (!sum_->isPlain())
        return formula::faultIn(*sum_, filling());
    const SmallSet wrong = wrongColumnsIn(*sum_, position_);
    if (wrong.isEmpty())
        return std::nullopt;
    const Arithmetic first(*sum_, position_, wrong.lowest());
    return Finding{Tr::tr("Column %1 does not add up.").arg(wrong.lowest() + 1),
                   first.comparison(),
                   {.tone = Marks::Tone::Fault, .columns = wrong, .note = first.equation()}};
}

Game::Standing SumGame::standing() const {
    return filling().isComplete() && !fault() ? Standing::Won : Standing::Playing;
}

Finding SumGame::appraisal() const {
    if (std::optional<Finding> found = fault())
        return *std::move(found);
    if (filling().isComplete())
        return {solvedSentence(*sum_, filling()), {}, {Marks::Tone::Success}};
    if (filling() == startingFilling(*sum_))
        return {sum_->letters.empty() ? Tr::tr("Click a box and type its digit.")
                                      : Tr::tr("Click a letter and type its digit.")};
    const auto open =
        std::ranges::count(filling().letters, kNoDigit) + std::ranges::count(filling().worms, kNoDigit);
    return {Tr::tr("No rule is broken so far. Digits still to find: %1.").arg(open)};
}

Scene SumGame::scene() const {
    const Finding finding = appraisal();
    return sceneOf(finding, {"write", pictureOf(sum_, previous_, position_, finding.marks)});
}

PuzzlePtr SumGame::rest() const {
    Sum rest = *sum_;
    rest.setGiven(filling().letters);
    rest.fillWorms(filling().worms);
    return makePuzzle(std::move(rest));
}

std::optional<Advice> SumGame::adviseWith(const Solver& solve) const {
    const Outcome outcome = solve(*rest());
    if (outcome.status == Status::Stopped)
        return std::nullopt;
    if (!outcome.solution)
        return Advice{false, filling() == startingFilling(*sum_) ? Tr::tr("This puzzle has no solution.")
                                                                 : Tr::tr("No solution has these digits.")};
    if (filling().isComplete())
        return Advice{true, Tr::tr("The puzzle is solved.")};
    const Filling found = fillingOf(*sum_, outcome.solution->values);
    Filling solution{found.letters, filling().worms};
    auto nextFound = found.worms.begin();
    for (int& digit : solution.worms)
        digit = digit == kNoDigit ? *nextFound++ : digit;
    return hintsTowards(solution);
}

/// A letter whose digit follows without a guess, from one column if possible.
std::optional<SumGame::Lead> SumGame::forcedLetter() const {
    for (int letter = 0; letter < sum_->letterCount(); ++letter) {
        if (filling().letters[letter] != kNoDigit)
            continue;
        if (const auto [finding, possible] = examineLetter(*sum_, position_, letter);
            possible.isSingle() && !finding.marks.columns.isEmpty())
            return Lead{finding.marks.columns.lowest(), {Place::Kind::Letter, letter}, finding.evidence};
    }
    const PuzzlePtr open = rest();
    const Sum& sum = sumIn(*open);
    const Model model(sum, {TechniqueSet().with(kColumnCheck).with(kColumnBounds).with(kLastLetter)});
    for (const Inference& inference : model.retraceRoot()) {
        if (const auto [kind, letter] = inference.unknown;
            kind == Unknown::Kind::Letter && inference.after.digits[letter].isSingle())
            return Lead{
                inference.column,
                {Place::Kind::Letter, letter},
                explainInference(sum, inference, positionOf(sum, model, inference.before, {})).evidence};
    }
    return std::nullopt;
}

/// An open place in the column that has the fewest of them, or with column -1 a letter that stands in none.
SumGame::Lead SumGame::easiestPlace() const {
    const auto firstOpen = std::ranges::find(filling().letters, kNoDigit) - filling().letters.begin();
    Lead easiest{-1, {Place::Kind::Letter, static_cast<int>(firstOpen)}};
    int fewest = kMaxWords + 1;
    for (int column = 0; column < sum_->width(); ++column) {
        const int open = Arithmetic(*sum_, position_, column).openPlaces();
        for (int row = 0; row < sum_->wordCount() && open < fewest; ++row) {
            const Place* place = placeInColumn(sum_->word(row), column);
            if (place != nullptr && filling().digitAt(*place) == kNoDigit) {
                easiest = {column, *place};
                fewest = open;
            }
        }
    }
    easiest.reason
        << (fewest == 1
                ? Arithmetic(*sum_, position_, easiest.column).statement()
                : Tr::tr(
                      "No column forces a digit yet. The search finds that this one leads to a solution."));
    return easiest;
}

SumGame::Lead SumGame::leadTowards(const Filling& solution) const {
    if (sum_->isPlain())
        return forcedLetter().value_or(easiestPlace());
    const formula::Lead found = formula::leadIn(*sum_, filling());
    Lead lead{-1, found.place, QStringList(found.finding.evidence) << found.finding.sentence,
              found.finding.marks.parts};
    if (found.kind == formula::Lead::Kind::Guessed)
        lead.reason << formula::guessSentence(solution.digitAt(lead.place));
    for (int word = 0; word < sum_->wordCount() && lead.parts.empty(); ++word) {
        if (std::ranges::count(sum_->word(word), lead.place) > 0)
            lead.parts = {{word, 0, static_cast<int>(sum_->word(word).size())}};
    }
    return lead;
}

Advice SumGame::hintsTowards(const Filling& solution) const {
    const auto [column, place, reason, parts] = leadTowards(solution);
    const int digit = solution.digitAt(place);
    const bool isLetter = place.kind == Place::Kind::Letter;
    const QString name = placeText(*sum_, place);
    const GamePtr next = write(place, digit);

    const SmallSet columns = column < 0 ? SmallSet() : SmallSet::of(column);
    const QString elsewhere = parts.empty() ? Tr::tr("Look at the digits that no letter has yet.")
                                            : Tr::tr("Look at what is framed.");
    const Scene where = stillOf(sum_, position_, {.columns = columns, .parts = parts},
                                column < 0 ? elsewhere : Tr::tr("Look at column %1.").arg(column + 1));
    Marks marks = marksOn(place, Marks::Tone::Focus);
    const Scene what =
        stillOf(sum_, position_, marks,
                isLetter ? Tr::tr("Work out %1 next.").arg(name) : Tr::tr("Work out this box next."));
    marks.note = name + " = " + QString::number(digit);
    marks.columns = columns;
    marks.parts = parts;
    Scene move = stillOf(sum_, position_, marks,
                         isLetter ? Tr::tr("Give %1 the digit %2.").arg(name).arg(digit)
                                  : Tr::tr("Write %1 there.").arg(digit));
    move.evidence = reason;
    return {true, Tr::tr("The puzzle can still be solved."), {where, what, move}, next};
}

} // namespace huisu::cryptarithm
