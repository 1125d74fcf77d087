#include "tests/bench/packs.h"

#include "tests/core/puzzles/cryptarithm/sums.h"
#include "tests/core/puzzles/mayan/fresh_puzzles.h"
#include "tests/core/puzzles/sudoku/fresh_puzzles.h"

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
