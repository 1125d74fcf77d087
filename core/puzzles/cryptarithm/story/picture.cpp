#include "core/puzzles/cryptarithm/story/picture.h"

#include "core/puzzles/cryptarithm/rules/faults.h"
#include "core/puzzles/cryptarithm/search/choice.h"
#include "core/puzzles/cryptarithm/search/narrowing.h"
#include "core/puzzles/cryptarithm/story/arithmetic.h"

namespace huisu::cryptarithm {

SmallSet Position::takenDigits() const {
    SmallSet taken;
    for (const int digit : filling.letters)
        taken |= digit == kNoDigit ? SmallSet() : SmallSet::of(digit);
    return taken;
}

bool Position::isDeduced(Place place) const {
    if (place.kind == Place::Kind::Letter)
        return deducedLetters.contains(place.value);
    return place.kind == Place::Kind::Worm && std::ranges::binary_search(deducedWorms, place.value);
}

void SumPicture::strikeFailed(SmallSet emptied, std::span<const Subtree> earlier) {
    struck.resize(sum->letterCount());
    for (const int letter : emptied)
        struck[letter] = SmallSet::below(sum->base) - after.takenDigits();
    for (const Subtree& subtree : earlier) {
        if (const auto [unknown, value] = Assignment::of(subtree.choice);
            unknown.kind == Unknown::Kind::Letter && subtree.solutions == 0)
            struck[unknown.index] |= SmallSet::of(value);
    }
}

bool SumPicture::showsCarry(const Position& position, int column) const {
    return column < std::ssize(position.carries) && position.carries[column].isSingle() &&
           (!position.untoldCarries.contains(column) || position.soundColumns.contains(column - 1) ||
            (position.soundColumns | marks.columns | marks.carries).contains(column));
}

SmallSet knownCarriesOf(const State& state, const Sum& sum) {
    SmallSet known;
    for (int column = 1; column < sum.width(); ++column)
        known |= state.carries[column].isSingle() ? SmallSet::of(column) : SmallSet();
    return known;
}

Marks marksOn(Place place, Marks::Tone tone) {
    Marks marks{tone};
    if (place.kind == Place::Kind::Letter)
        marks.letters = SmallSet::of(place.value);
    else if (place.kind == Place::Kind::Worm)
        marks.worms = {place.value};
    return marks;
}

std::shared_ptr<SumPicture> pictureOf(SumPtr sum, Position before, Position after, Marks marks) {
    auto picture = std::make_shared<SumPicture>();
    picture->sum = std::move(sum);
    picture->before = std::move(before);
    picture->after = std::move(after);
    picture->marks = std::move(marks);
    return picture;
}

Scene sceneOf(const Finding& finding, Phase phase) {
    return {.sentence = finding.sentence, .phases = {std::move(phase)}, .evidence = finding.evidence};
}

Scene stillOf(SumPtr sum, const Position& position, Marks marks, QString sentence) {
    return Scene::still(pictureOf(std::move(sum), position, position, std::move(marks)), std::move(sentence));
}

Position positionOf(const Sum& sum, Filling filling) {
    Position position{std::move(filling)};
    const SmallSet free = SmallSet::below(sum.base) - position.takenDigits();
    const SmallSet leading = leadingLettersOf(sum);
    for (int letter = 0; letter < sum.letterCount(); ++letter) {
        const int digit = position.filling.letters[letter];
        const SmallSet allowed = leading.contains(letter) ? free - SmallSet::of(0) : free;
        position.candidates.push_back(digit == kNoDigit ? allowed : SmallSet::of(digit));
    }
    if (!sum.isPlain())
        return position;
    const Columns columns(sum);
    const State rules = openingState(columns);
    position.carries = {rules.carries.begin(), rules.carries.begin() + columns.count() + 1};
    position.untoldCarries = knownCarriesOf(rules, sum);
    for (int column = 0; column + 1 < columns.count(); ++column) {
        const Arithmetic arithmetic(sum, position, column);
        if (arithmetic.isFull() && !arithmetic.carryOut().isEmpty())
            position.carries[column + 1] = arithmetic.carryOut();
    }
    findSoundColumns(sum, position);
    return position;
}

void findSoundColumns(const Sum& sum, Position& position) {
    position.soundColumns = {};
    for (int column = 0; column + 1 < std::ssize(position.carries); ++column) {
        const Arithmetic arithmetic(sum, position, column);
        if (arithmetic.isFull() && position.carries[column].isSingle() && !arithmetic.carryOut().isEmpty())
            position.soundColumns |= SmallSet::of(column);
    }
}

SmallSet wrongColumnsIn(const Sum& sum, const Position& position) {
    SmallSet wrong;
    for (int column = 0; column + 1 < std::ssize(position.carries); ++column) {
        const Arithmetic arithmetic(sum, position, column);
        if (arithmetic.isFull() && arithmetic.carryOut().isEmpty())
            wrong |= SmallSet::of(column);
    }
    return wrong;
}

} // namespace huisu::cryptarithm
