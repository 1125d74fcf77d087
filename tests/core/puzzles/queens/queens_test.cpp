#include "tests/core/contract/contract.h"
#include "tests/core/puzzles/queens/queens.h"

#include <QJsonObject>

#include <numeric>

namespace huisu::test {

namespace {

bool isPeaceful(const std::vector<int>& columns) {
    for (int row = 0; row < std::ssize(columns); ++row) {
        for (int above = 0; above < row; ++above) {
            if (std::abs(columns[row] - columns[above]) == row - above)
                return false;
        }
    }
    return true;
}

Truth tryEveryPermutation(const Puzzle& puzzle) {
    std::vector<int> columns(puzzle.toJson()["size"].toInt());
    std::iota(columns.begin(), columns.end(), 0);
    std::uint64_t solutions = 0;
    QStringList first;
    do {
        if (isPeaceful(columns) && ++solutions == 1) {
            for (const int column : columns)
                first << QString::number(column);
        }
    } while (std::ranges::next_permutation(columns).found);
    return {solutions, [first](const QString& answer) { return answer == first.join(' ') + '\n'; }};
}

} // namespace

INSTANTIATE_TEST_SUITE_P(
    Queens, Contract,
    testing::Values(Subject{
        .name = "boards",
        .kind = &queens::kind(),
        .randomPuzzle = [](Random& random) { return queens::puzzleOfSize(random.between(1, 7)); },
        .naive = tryEveryPermutation,
        .longPuzzle = [](Random& random) { return queens::puzzleOfSize(random.between(11, 12)); },
        .rounds = 20}));

} // namespace huisu::test
