#include "tests/core/puzzles/mayan/subjects.h"

#include "tests/core/puzzles/mayan/fresh_puzzles.h"
#include "tests/core/puzzles/mayan/naive.h"

namespace huisu::test {

namespace {

/// The fewer the moves, the more blocks a naive search can bear, up to a full board.
PuzzlePtr smallMayan(Random& random) {
    constexpr std::array kMostBlocks{64, 40, 14, 7};
    const int moves = random.between(1, kMostBlocks.size());
    const int colours = random.percent(70) ? random.between(1, 4) : random.between(5, mayan::kMaxColour);
    return makePuzzle(
        plantedMayan(random, randomRules(random, moves), random.between(3, kMostBlocks[moves - 1]), colours));
}

Truth naiveMayan(const Puzzle& puzzle) {
    const mayan::Level& level = mayan::levelOf(puzzle);
    const naive_mayan::Answer answer =
        naive_mayan::solve(puzzle.text().toStdString(), {level.size.width, level.vertical, level.fewest});
    return {answer.solutions,
            [answer](const QString& output) { return output.toStdString() == answer.first; }};
}

PuzzlePtr longMayan(Random& random) {
    return makePuzzle(plantedMayan(random, {.moves = 5}, 18, 3));
}

} // namespace

std::vector<Subject> mayanSubjects() {
    return {{"boards", &mayan::kind(), smallMayan, naiveMayan, longMayan, 200}};
}

} // namespace huisu::test
