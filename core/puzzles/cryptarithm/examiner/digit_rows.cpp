#include "core/puzzles/cryptarithm/examiner/digit_rows.h"

#include "core/puzzles/cryptarithm/cryptarithm.h"
#include "core/puzzles/cryptarithm/rules/numbers.h"

namespace huisu::cryptarithm {

DigitRows rowsIn(const Sum& sum) {
    DigitRows rows(sum.wordCount());
    for (int index = 0; index < sum.wordCount(); ++index) {
        for (const Place place : sum.word(index))
            rows[index].push_back(place.value);
    }
    return rows;
}

PuzzlePtr contestPuzzle(const DigitRows& letters) {
    std::array<std::string, 3> words;
    SmallSet used;
    for (std::size_t row = 0; row < words.size(); ++row) {
        for (const int letter : letters[row]) {
            words[row] += static_cast<char>('A' + letter);
            used |= SmallSet::of(letter);
        }
    }
    return used.size() == std::ssize(words[0]) ? makePuzzle(contestSum(words[0], words[1], words[2]))
                                               : nullptr;
}

DigitRows randomContestDigits(int base, bool tame, Random& random) {
    constexpr int kTries = 1000;
    DigitRows rows(3, std::vector<int>(base));
    SmallSet seen;
    int carry = 0;
    for (int place = base - 1; place >= 0; --place) {
        int total = 0;
        SmallSet column;
        for (int tries = 0; tries < kTries; ++tries) {
            rows[0][place] = random.below(base);
            rows[1][place] = random.below(base);
            total = rows[0][place] + rows[1][place] + carry;
            rows[2][place] = total % base;
            column =
                SmallSet::of(rows[0][place]) | SmallSet::of(rows[1][place]) | SmallSet::of(rows[2][place]);
            const bool leavesRoomForRest = base - (seen | column).size() <= place;
            const bool isTame = place == base - 1 || (column - seen).size() <= 1;
            if (leavesRoomForRest && (isTame || !tame) && (place > 0 || total < base))
                break;
        }
        seen |= column;
        carry = total / base;
    }
    return rows;
}

DigitRows disguised(DigitRows digits, int base, Random& random) {
    const std::vector<int> letters = random.permutation(base);
    for (std::vector<int>& row : digits) {
        for (int& digit : row)
            digit = letters[digit];
    }
    return digits;
}

} // namespace huisu::cryptarithm
