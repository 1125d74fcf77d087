#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/cryptarithm.h"
#include "core/puzzles/cryptarithm/examiner/digit_rows.h"
#include "core/puzzles/cryptarithm/examiner/examiner.h"
#include "core/puzzles/cryptarithm/text/spelling.h"

namespace huisu::cryptarithm {

namespace {

constexpr int kMostAddends = 200;

struct SumWishes {
    std::optional<int> base;
    std::optional<int> addends; ///< asks for the equation form
    bool leadingZeros = false;
};

/// Changes one letter of the total.
void spoil(DigitRows& letters, int base, Random& random) {
    std::vector<int>& total = letters.back();
    int& letter = total[random.below(static_cast<int>(total.size()))];
    letter = (letter + random.between(1, base - 1)) % base;
}

int usualBase(const judge::Sketch& sketch, Random& random) {
    if (!sketch.aim.isEmpty())
        return random.between(3, 5);
    return sketch.probing ? random.between(2, sketch.scale(3, kMaxContestBase))
                          : sketch.scale(3, kMaxContestBase);
}

PuzzlePtr drawContestSum(const SumWishes& wishes, const judge::Sketch& sketch, Random& random) {
    constexpr int kLargestWildProbe = 8;
    const int base = wishes.base.value_or(usualBase(sketch, random));
    // Where the base is fixed, tameness is all that the level can change.
    const bool tame =
        base > kLargestWildProbe && (sketch.probing || (wishes.base && !random.percent(2 * sketch.level)));
    DigitRows letters = disguised(randomContestDigits(base, tame, random), base, random);
    if (!sketch.solvable)
        spoil(letters, base, random);
    return contestPuzzle(letters);
}

std::vector<int> totalOf(const DigitRows& addends, int base) {
    std::vector<int> total;
    int carry = 0;
    for (auto place = std::ssize(addends.front()) - 1; place >= 0 || carry > 0; --place) {
        for (const std::vector<int>& addend : addends)
            carry += place >= 0 ? addend[place] : 0;
        total.insert(total.begin(), carry % base);
        carry /= base;
    }
    return total;
}

PuzzlePtr drawEquation(const SumWishes& wishes, const judge::Sketch& sketch, Random& random) {
    const int base = wishes.base.value_or(10);
    // It takes about as many columns as letters to leave only one solution.
    const int width = sketch.scale(base / 2 + 1, base + 2);
    DigitRows rows(*wishes.addends, std::vector<int>(width));
    for (std::vector<int>& row : rows) {
        for (int place = 0; place < width; ++place)
            row[place] = random.between(place == 0 && !wishes.leadingZeros ? 1 : 0, base - 1);
    }
    rows.push_back(totalOf(rows, base));
    rows = disguised(rows, base, random);
    if (!sketch.solvable)
        spoil(rows, base, random);

    Spelling spelling{
        Form::Equation, base, wishes.leadingZeros, {}, jointsOfSum(*wishes.addends, *wishes.addends + 1)};
    for (const std::vector<int>& row : rows) {
        std::u32string& word = spelling.words.emplace_back();
        for (const int letter : row)
            word += static_cast<char32_t>(U'A' + letter);
    }
    return sumOf(spelling).map(makePuzzle).value_or(nullptr);
}

} // namespace

std::vector<judge::Wish> sumWishes() {
    return {
        {{"base", "N", Tr::tr("cryptarithm: the base, which is the contest's N")},
         Tr::tr("Base:"),
         kMinBase,
         kMaxContestBase},
        {{"addends", "N",
          Tr::tr("cryptarithm: make an equation with this many addends, by default in base 10")},
         Tr::tr("Addends, for an equation:"),
         2,
         kMostAddends},
        {{"leading-zeros", {}, Tr::tr("cryptarithm: an equation's words may start with 0")},
         Tr::tr("An equation may have leading zeros")},
    };
}

Result<judge::Drafter> sumDrafter(const Options& wishes) {
    const auto base = numberOption(wishes, "base", kMinBase, kMaxContestBase);
    const auto addends = numberOption(wishes, "addends", 2, kMostAddends);
    if (!base || !addends)
        return failure(base ? addends.error() : base.error());
    return [granted = SumWishes{*base, *addends, wishes.contains("leading-zeros")}](
               const judge::Sketch& sketch, Random& random, const judge::Deadline&) {
        return granted.addends ? drawEquation(granted, sketch, random)
                               : drawContestSum(granted, sketch, random);
    };
}

} // namespace huisu::cryptarithm
