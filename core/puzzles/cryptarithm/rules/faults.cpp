#include "core/puzzles/cryptarithm/rules/faults.h"

#include <algorithm>

namespace huisu::cryptarithm {

std::optional<SharedDigit> sharedDigitIn(const Filling& filling) {
    const std::vector<int>& digits = filling.letters;
    for (int second = 0; second < std::ssize(digits); ++second) {
        const auto first = static_cast<int>(std::ranges::find(digits, digits[second]) - digits.begin());
        if (digits[second] != kNoDigit && first != second)
            return SharedDigit{first, second, digits[second]};
    }
    return std::nullopt;
}

SmallSet leadingLettersOf(const Sum& sum) {
    SmallSet letters;
    for (const Word& word : sum.words) {
        if (sum.bansLeadingZero(word) && word.front().kind == Place::Kind::Letter)
            letters |= SmallSet::of(word.front().value);
    }
    return letters;
}

std::optional<int> wordWithBannedZero(const Sum& sum, const Filling& filling) {
    for (int index = 0; index < sum.wordCount(); ++index) {
        const Word& word = sum.word(index);
        if (sum.bansLeadingZero(word) && filling.digitAt(word.front()) == 0)
            return index;
    }
    return std::nullopt;
}

} // namespace huisu::cryptarithm
