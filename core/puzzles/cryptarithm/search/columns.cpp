#include "core/puzzles/cryptarithm/search/columns.h"

#include "core/puzzles/cryptarithm/rules/faults.h"

#include <ranges>

namespace huisu::cryptarithm {

Columns::Columns(const Sum& sum)
    : base(sum.base),
      letterCount(sum.letterCount()),
      leadingLetters(leadingLettersOf(sum)),
      given(sum.given) {
    const int width = sum.width();
    for (int index = 0; index < width; ++index)
        addColumn(sum, index);
    for (int letter = 0; letter < letterCount; ++letter) {
        if (columnsOf[letter].isEmpty())
            lettersFromRight.push_back(letter);
    }
    for (const Word& word : sum.words)
        hasBannedZero |= sum.bansLeadingZero(word) && word.front() == Place{Place::Kind::Digit, 0};
    for (Worm& worm : std::views::reverse(worms)) {
        Range& together = list[worm.column].worms;
        worm.later = together;
        together = together + worm.sign * worm.digits;
    }
}

void Columns::addColumn(const Sum& sum, int index) {
    Column column;
    std::array<int, kMaxLetters> weights{};
    for (int row = 0; row < sum.wordCount(); ++row) {
        const Word& word = sum.word(row);
        const Place* place = placeInColumn(word, index);
        if (place == nullptr)
            continue;
        const int sign = sum.isOnLeft(row) ? 1 : -1;
        switch (place->kind) {
        case Place::Kind::Digit: column.constant += sign * place->value; break;
        case Place::Kind::Worm: {
            const int least = place == &word.front() && sum.bansLeadingZero(word) ? 1 : 0;
            worms.push_back({place->value, index, sign, {least, base - 1}, {}});
            break;
        }
        case Place::Kind::Letter:
            if (columnsOf[place->value].isEmpty())
                lettersFromRight.push_back(place->value);
            columnsOf[place->value] |= SmallSet::of(index);
            column.letters |= SmallSet::of(place->value);
            weights[place->value] += sign;
            break;
        }
    }
    column.terms.reserve(column.letters.size());
    for (const int letter : column.letters) {
        if (weights[letter] != 0)
            column.terms.push_back({letter, weights[letter]});
    }
    list.push_back(std::move(column));
}

} // namespace huisu::cryptarithm
