#include "core/puzzles/cryptarithm/story/picture.h"

#include "core/puzzles/cryptarithm/search/narrowing.h"
#include "core/puzzles/cryptarithm/story/arithmetic.h"

namespace huisu::cryptarithm {

Marks marksOn(Place place, Marks::Tone tone) {
    Marks marks{tone};
    if (place.kind == Place::Kind::Letter)
        marks.letters = SmallSet::of(place.value);
    else if (place.kind == Place::Kind::Worm)
        marks.worms = {place.value};
    return marks;
}

PicturePtr pictureOf(SumPtr sum, Position before, Position after, Marks marks) {
    auto picture = std::make_shared<SumPicture>();
    picture->sum = std::move(sum);
    picture->before = std::move(before);
    picture->after = std::move(after);
    picture->marks = std::move(marks);
    return picture;
}

Scene stillOf(SumPtr sum, const Position& position, Marks marks, QString sentence) {
    return Scene::still(pictureOf(std::move(sum), position, position, std::move(marks)), std::move(sentence));
}

Position positionOf(const Sum& sum, Filling filling) {
    const Columns columns(sum);
    const State rules = openingState(columns);
    Position position{
        std::move(filling), {}, {rules.carries.begin(), rules.carries.begin() + columns.count() + 1}};

    SmallSet taken;
    for (const int digit : position.filling.letters) {
        if (digit != kNoDigit)
            taken |= SmallSet::of(digit);
    }
    for (int letter = 0; letter < sum.letterCount(); ++letter) {
        const int digit = position.filling.letters[letter];
        position.candidates.push_back(digit == kNoDigit ? rules.digits[letter] - taken : SmallSet::of(digit));
    }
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

} // namespace huisu::cryptarithm
