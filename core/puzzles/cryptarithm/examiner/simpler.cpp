#include "core/puzzles/cryptarithm/cryptarithm.h"
#include "core/puzzles/cryptarithm/examiner/digit_rows.h"
#include "core/puzzles/cryptarithm/examiner/examiner.h"

#include <algorithm>

// Every step lowers the base, or else names the letters in reading order.

namespace huisu::cryptarithm {

namespace {

/// Takes out one column and one letter, whose places go to a lower letter.
DigitRows merged(DigitRows rows, int place, int letter, int lower) {
    for (std::vector<int>& row : rows) {
        row.erase(row.begin() + place);
        for (int& each : row)
            each = each == letter ? lower : each - (each > letter ? 1 : 0);
    }
    return rows;
}

DigitRows inReadingOrder(DigitRows rows) {
    std::vector<int> met;
    for (std::vector<int>& row : rows) {
        for (int& letter : row) {
            if (std::ranges::find(met, letter) == met.end())
                met.push_back(letter);
            letter = static_cast<int>(std::ranges::find(met, letter) - met.begin());
        }
    }
    return rows;
}

} // namespace

std::vector<PuzzlePtr> simplerSums(const judge::Case& test) {
    constexpr int kLargestMerged = 8;
    const Sum& sum = sumIn(*test.puzzle);
    if (sum.form != Form::Contest)
        return {};
    const DigitRows rows = rowsIn(sum);
    std::vector<PuzzlePtr> steps;

    // A change of base upsets every carry, so an edited sum is seldom still right. The bold step is
    // therefore to one of a fixed sample of right sums in each lower base.
    for (int base = kMinBase; base < sum.base; ++base) {
        Random random(base);
        for (int count = base <= 4 ? 200 : 20; count > 0; --count)
            steps.push_back(
                contestPuzzle(inReadingOrder(randomContestDigits(base, base > kLargestMerged, random))));
    }
    for (int place = 0; place < sum.base && sum.base > kMinBase && sum.base <= kLargestMerged; ++place) {
        for (int letter = 1; letter < sum.base; ++letter) {
            for (int lower = 0; lower < letter; ++lower)
                steps.push_back(contestPuzzle(merged(rows, place, letter, lower)));
        }
    }
    if (const DigitRows renamed = inReadingOrder(rows); renamed != rows)
        steps.push_back(contestPuzzle(renamed));
    std::erase(steps, nullptr);
    return steps;
}

} // namespace huisu::cryptarithm
