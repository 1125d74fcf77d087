#include "core/puzzles/cryptarithm/rules/sum.h"

#include <algorithm>
#include <ranges>

namespace huisu::cryptarithm {

std::vector<Joint> jointsOfSum(int leftCount, int wordCount) {
    std::vector<Joint> joints(wordCount, {Sign::Plus});
    joints[0].sign = Sign::None;
    joints[leftCount].sign = Sign::Equals;
    return joints;
}

std::vector<Joint> jointsOfLongForm(Form form, int digits) {
    const int rows = std::max(digits, 1);
    if (form == Form::Multiplication) {
        std::vector<Joint> joints(kFirstPartialProduct + rows + 1);
        joints[kMultiplier].sign = Sign::Times;
        joints.back().sign = Sign::Equals;
        return joints;
    }
    std::vector<Joint> joints(kDividend + 1 + 2 * rows);
    for (std::size_t multiple = kDividend + 1; multiple < joints.size(); multiple += 2)
        joints[multiple].sign = Sign::Minus;
    return joints;
}

bool isPlainSum(Form form, const std::vector<Joint>& joints) {
    const auto onlyAdds = [](const Joint& joint) {
        return joint == Joint{Sign::Plus} || joint == Joint{Sign::Equals} || joint == Joint();
    };
    return form <= Form::Equation && std::ranges::all_of(joints, onlyAdds);
}

int Sum::wormCount() const {
    int count = 0;
    for (int index = 0; index < wordCount(); ++index)
        count += static_cast<int>(std::ranges::count(word(index), Place::Kind::Worm, &Place::kind));
    return count;
}

int Sum::width() const {
    std::size_t longest = 0;
    for (int index = 0; index < wordCount(); ++index)
        longest = std::max(longest, word(index).size());
    return static_cast<int>(longest);
}

bool Sum::isRowOfLongForm(int index) const {
    return isLong() && index > (form == Form::Division ? kDividend : kMultiplier) && index + 1 < wordCount();
}

int Sum::shiftOf(int index) const {
    if (!isRowOfLongForm(index))
        return 0;
    return form == Form::Division ? (wordCount() - 2 - index) / 2 : index - kFirstPartialProduct;
}

void Sum::setGiven(const std::vector<int>& digits) {
    given.clear();
    for (int letter = 0; letter < letterCount(); ++letter) {
        if (digits[letter] != kNoDigit)
            given.emplace_back(letter, digits[letter]);
    }
}

void Sum::fillWorms(const std::vector<int>& digits) {
    int open = 0;
    for (Place& place : words | std::views::join) {
        if (place.kind != Place::Kind::Worm)
            continue;
        const int digit = digits[place.value];
        place = digit == kNoDigit ? Place{Place::Kind::Worm, open++} : Place{Place::Kind::Digit, digit};
    }
}

int Filling::digitAt(Place place) const {
    switch (place.kind) {
    case Place::Kind::Letter: return letters[place.value];
    case Place::Kind::Worm: return worms[place.value];
    case Place::Kind::Digit: break;
    }
    return place.value;
}

bool Filling::isComplete() const {
    return std::ranges::count(letters, kNoDigit) + std::ranges::count(worms, kNoDigit) == 0;
}

Filling startingFilling(const Sum& sum) {
    Filling filling{std::vector(sum.letters.size(), kNoDigit), std::vector(sum.wormCount(), kNoDigit)};
    for (const auto& [letter, digit] : sum.given)
        filling.letters[letter] = digit;
    return filling;
}

Filling fillingOf(const Sum& sum, const std::vector<int>& values) {
    const auto worms = values.begin() + sum.letterCount();
    return {{values.begin(), worms}, {worms, values.end()}};
}

const Place* placeInColumn(const Word& word, int column) {
    return column < static_cast<int>(word.size()) ? &word[word.size() - 1 - column] : nullptr;
}

Sum contestSum(std::string_view first, std::string_view second, std::string_view total) {
    const auto spell = [](std::string_view capitals) {
        Word word;
        for (const char capital : capitals)
            word.push_back({Place::Kind::Letter, capital - 'A'});
        return word;
    };
    Sum sum{Form::Contest,
            static_cast<int>(first.size()),
            true,
            {},
            {spell(first), spell(second), spell(total)},
            jointsOfSum(2, 3),
            2};
    for (int letter = 0; letter < sum.base; ++letter)
        sum.letters.push_back(U'A' + letter);
    return sum;
}

} // namespace huisu::cryptarithm
