#include "tests/bench/packs.h"

#include "tests/core/puzzles/cryptarithm/formulas.h"
#include "tests/core/puzzles/mayan/fresh_puzzles.h"
#include "tests/core/puzzles/sudoku/fresh_puzzles.h"

#include <algorithm>
#include <ranges>
#include <string_view>

namespace huisu::bench {

namespace {

struct Recipe {
    const char* name;
    int count;
    PuzzlePtr (*make)(Random& random, int index);
};

/// Every other board is solvable, which few random boards are.
PuzzlePtr balancedMayan(Random& random, int index, int moves, int fewestBlocks) {
    for (;;) {
        PuzzlePtr puzzle = test::freshMayan(random, moves, fewestBlocks, 33, moves > 5 ? 4 : 3, 7);
        if (puzzle->solveFast().solution.has_value() == (index % 2 == 0))
            return puzzle;
    }
}

/// With one solution, a peer must give the same answer.
PuzzlePtr uniqueCryptarithm(Random& random, int base) {
    for (;;) {
        PuzzlePtr puzzle = test::plantedContest(random, base).puzzle;
        const Settings counting{puzzle->kind().techniquesOf(Strategy::Fast), true};
        if (puzzle->solve(counting, {.solutions = 2}).tally.solutions == 1)
            return puzzle;
    }
}

/// Two to four addends of up to nine letters, which are about as frequent as in English. Two in three such
/// sums have a solution.
PuzzlePtr wordSum(Random& random, int base) {
    constexpr std::string_view kLetters =
        "EEEEEEEEEEEETTTTTTTTTAAAAAAAAOOOOOOOIIIIIIINNNNNNNSSSSSSHHHHHHRRRRRRDDDDLLLLCCCUUUMMWWFFGGYYPPBVK";
    const auto word = [&](int length) {
        QString letters;
        while (letters.size() < length)
            letters += QChar(kLetters[random.below(static_cast<int>(kLetters.size()))]);
        return letters;
    };
    const int longest = random.between(5, 9);
    QStringList addends{word(longest)};
    for (const int count = std::max(2, random.between(0, 4)); addends.size() < count;)
        addends << word(longest - std::max(0, random.between(-1, 2)));
    random.shuffle(addends);
    const QString total = word(random.percent(30) ? longest + 1 : longest);
    return test::readSum(addends.join(" + ") + " = " + total, {{"base", QString::number(base)}});
}

/// A contest sum of 26 letters whose addends have only so many places, after their leading zeros.
PuzzlePtr paddedContest(Random& random, int places) {
    constexpr int kBase = 26;
    QString letterOf = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    random.shuffle(letterOf);
    QStringList words(3);
    int carry = 0;
    for (int column = 0; column < kBase; ++column) {
        const int first = column < places ? random.below(kBase) : 0;
        const int second = column < places ? random.below(kBase) : 0;
        const int total = first + second + carry;
        words[0].prepend(letterOf[first]);
        words[1].prepend(letterOf[second]);
        words[2].prepend(letterOf[total % kBase]);
        carry = total / kBase;
    }
    return test::readSum("26 " + words.join(' '));
}

/// A letter that is not written takes any digit that is left over, so these are the hardest.
PuzzlePtr paddedContestOfAllLetters(Random& random, int places) {
    for (;;) {
        PuzzlePtr puzzle = paddedContest(random, places);
        const QString text = puzzle->text();
        if (std::ranges::all_of(std::views::iota('A', char{'Z' + 1}),
                                [&](char letter) { return text.contains(QChar(letter)); }))
            return puzzle;
    }
}

/// One in three has letters.
PuzzlePtr sparseLongForm(Random& random, int index, bool divides) {
    const int places = random.between(2, 4);
    const int rows = random.between(2, 3);
    const test::Worked worked = divides ? test::workedDivision(random, 10, places, rows, true)
                                        : test::workedMultiplication(random, 10, places, rows);
    return test::sparsePuzzleOf(worked, random, index % 3 == 0 ? 7 : 0).puzzle;
}

PuzzlePtr anySudoku(Random& random, int index) {
    const int givens = random.between(0, 40);
    return index % 2 == 0 ? sudoku::freshPuzzle(random, givens) : sudoku::scatteredPuzzle(random, givens);
}

constexpr Recipe kRecipes[] = {
    {"mayan-5", 60, [](Random& random, int i) { return balancedMayan(random, i, 5, 21); }},
    {"mayan-deep", 30, [](Random& random, int i) { return balancedMayan(random, i, 6 + i % 3, 24); }},
    {"mayan-9", 20, [](Random& random, int) { return test::freshMayan(random, 9, 33, 35, 4, 7); }},
    {"mayan-10", 20, [](Random& random, int) { return test::freshMayan(random, 10, 33, 35, 4, 7); }},
    {"cryptarithm-26", 100, [](Random& random, int i) { return uniqueCryptarithm(random, 22 + i % 5); }},
    {"cryptarithm-26-only", 100, [](Random& random, int) { return test::plantedContest(random, 26).puzzle; }},
    {"cryptarithm-padded", 220, [](Random& random, int i) { return paddedContest(random, 4 + i % 22); }},
    {"cryptarithm-padded-full", 120,
     [](Random& random, int i) { return paddedContestOfAllLetters(random, 14 + i % 12); }},
    {"sums-base-36", 200, [](Random& random, int) { return wordSum(random, 36); }},
    {"long-multiplication", 300, [](Random& random, int i) { return sparseLongForm(random, i, false); }},
    {"long-division", 300, [](Random& random, int i) { return sparseLongForm(random, i, true); }},
    {"products", 200, [](Random& random, int) { return test::equalProducts(random); }},
    {"sudoku-24", 100, [](Random& random, int) { return sudoku::freshPuzzle(random, 24); }},
    {"sudoku-sparse", 100, [](Random& random, int i) { return sudoku::freshPuzzle(random, i % 21); }},
    {"sudoku-any", 100, anySudoku},
};

} // namespace

QStringList packNames() {
    QStringList names;
    for (const Recipe& recipe : kRecipes)
        names << recipe.name;
    return names;
}

std::vector<PuzzlePtr> makePack(const QString& name, std::uint64_t seed, std::optional<int> count) {
    const qsizetype index = packNames().indexOf(name);
    std::vector<PuzzlePtr> puzzles;
    Random random(seed);
    for (int i = 0; index >= 0 && i < count.value_or(kRecipes[index].count); ++i)
        puzzles.push_back(kRecipes[index].make(random, i));
    return puzzles;
}

QByteArray textOf(const std::vector<PuzzlePtr>& pack) {
    QByteArray text;
    for (const PuzzlePtr& puzzle : pack)
        text += puzzle->text().toUtf8() + '\n';
    return text;
}

} // namespace huisu::bench
