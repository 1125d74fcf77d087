#include "tests/core/puzzles/mayan/naive.h"

#include <algorithm>
#include <sstream>

namespace huisu::test::naive_mayan {

namespace {

/// A string for each column, a character a block from the bottom up.
using Stacks = std::vector<std::string>;

char colourAt(const Stacks& stacks, int x, int y) {
    return x < std::ssize(stacks) && y < std::ssize(stacks[x]) ? stacks[x][y] : '\0';
}

bool removeRuns(Stacks& stacks) {
    const Stacks before = stacks;
    for (int x = 0; x < std::ssize(before); ++x) {
        for (int y = 0; y < std::ssize(before[x]); ++y) {
            if (before[x][y] == colourAt(before, x + 1, y) && before[x][y] == colourAt(before, x + 2, y))
                stacks[x][y] = stacks[x + 1][y] = stacks[x + 2][y] = '*';
            if (before[x][y] == colourAt(before, x, y + 1) && before[x][y] == colourAt(before, x, y + 2))
                stacks[x][y] = stacks[x][y + 1] = stacks[x][y + 2] = '*';
        }
    }
    for (std::string& stack : stacks)
        std::erase(stack, '*');
    return stacks != before;
}

/// False for a move that cannot be made, or that is another way to write a swap.
bool drag(Stacks& stacks, int x, int y, int g) {
    const int toX = g == 2 ? x : x + g;
    const int toY = g == 2 ? y + 1 : y;
    if (toX < 0 || toX >= std::ssize(stacks))
        return false;
    const bool ontoBlock = colourAt(stacks, toX, toY) != '\0';
    if ((g == -1 && ontoBlock) || (g == 2 && !ontoBlock))
        return false;
    if (ontoBlock) {
        std::swap(stacks[x][y], stacks[toX][toY]);
    } else {
        stacks[toX] += stacks[x][y];
        stacks[x].erase(y, 1);
    }
    while (removeRuns(stacks)) {
    }
    return true;
}

void tryAll(const Stacks& stacks, int moves, bool vertical, const std::string& line, Answer& answer) {
    if (moves == 0) {
        if (std::ranges::all_of(stacks, &std::string::empty) && answer.solutions++ == 0)
            answer.first = line;
        return;
    }
    for (int x = 0; x < std::ssize(stacks); ++x) {
        for (int y = 0; y < std::ssize(stacks[x]); ++y) {
            for (const int g : {1, -1, 2}) {
                Stacks next = stacks;
                if ((g == 2 && !vertical) || !drag(next, x, y, g))
                    continue;
                const std::string move =
                    std::to_string(x) + ' ' + std::to_string(y) + ' ' + std::to_string(g);
                tryAll(next, moves - 1, vertical, line + move + '\n', answer);
            }
        }
    }
}

} // namespace

Answer solve(const std::string& puzzle, const Rules& rules) {
    std::istringstream input(puzzle);
    int moves = 0;
    input >> moves;
    Stacks stacks(rules.width);
    for (std::string& stack : stacks) {
        for (int colour = 0; input >> colour && colour != 0;)
            stack += static_cast<char>('a' + colour);
    }
    Answer answer;
    for (int length = rules.fewest ? 1 : moves; length <= moves && answer.solutions == 0; ++length)
        tryAll(stacks, length, rules.vertical, "", answer);
    return answer;
}

} // namespace huisu::test::naive_mayan
