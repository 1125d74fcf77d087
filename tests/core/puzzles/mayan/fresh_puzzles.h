#pragma once

#include "core/puzzles/mayan/mayan.h"
#include "core/puzzles/mayan/rules/physics.h"
#include "core/search/random.h"

#include <numeric>

namespace huisu::test {

/// A random board under the contest's rules, with no run and at least three blocks of each colour.
inline PuzzlePtr freshMayan(Random& random, int moves, int fewestBlocks, int mostBlocks, int fewestColours,
                            int mostColours) {
    const mayan::Size size;
    const int blocks = random.between(fewestBlocks, mostBlocks);
    const int colours = random.between(fewestColours, mostColours);
    for (;;) {
        mayan::Columns columns(size.width);
        for (int placed = 0; placed < blocks;) {
            if (auto& column = columns[random.below(size.width)]; std::ssize(column) < size.height) {
                column.push_back(random.between(1, colours));
                ++placed;
            }
        }
        const mayan::Board board = mayan::boardOf(size, columns);
        if (board.scarce() == 0 && mayan::runsOf(mayan::Geometry(size), board) == 0)
            return mayan::makePuzzle({.board = board, .moves = moves});
    }
}

/// Two in five are the contest's.
inline mayan::Level randomRules(Random& random, int moves) {
    constexpr std::array<mayan::Size, 8> kSizes{
        {{3, 3}, {3, 10}, {4, 5}, {6, 10}, {7, 9}, {8, 8}, {10, 3}, {10, 6}}};
    if (random.percent(40))
        return {.moves = moves};
    return {{}, kSizes[random.below(kSizes.size())], moves, random.percent(50), random.percent(50)};
}

/// Slips a row or a column of three or four blocks in among the others, if it fits.
inline void plantRun(Random& random, mayan::Columns& columns, int height, mayan::Colour colour) {
    const int length = random.percent(80) ? 3 : 4;
    const int x = random.below(static_cast<int>(columns.size()));
    const int y = random.between(0, static_cast<int>(columns[x].size()));
    const bool upright = random.percent(40);
    mayan::Columns planted = columns;
    for (int i = 0; i < length; ++i) {
        const int at = upright ? x : x + i;
        if (at >= std::ssize(planted) || std::ssize(planted[at]) < y || std::ssize(planted[at]) == height)
            return;
        planted[at].insert(planted[at].begin() + y, colour);
    }
    columns = planted;
}

/// Makes a random move backwards, if it fits.
inline void unmove(Random& random, mayan::Columns& columns, const mayan::Level& rules) {
    const int x = random.below(rules.size.width - 1);
    const bool fromLeft = random.percent(50);
    std::vector<mayan::Colour>& one = columns[fromLeft ? x : x + 1];
    std::vector<mayan::Colour>& other = columns[fromLeft ? x + 1 : x];
    const int y = random.between(0, static_cast<int>(one.size()));
    if (rules.vertical && y + 1 < std::ssize(one) && random.percent(40)) {
        std::swap(one[y], one[y + 1]);
    } else if (y < std::ssize(one) && y < std::ssize(other)) {
        std::swap(one[y], other[y]);
    } else if (!other.empty() && y + 1 >= std::ssize(other) && std::ssize(one) < rules.size.height) {
        one.insert(one.begin() + y, other.back());
        other.pop_back();
    }
}

/// A game played backwards, but not with care: the board can often be cleared, and may have a run.
inline mayan::Level plantedMayan(Random& random, mayan::Level rules, int blocks, int colours) {
    std::vector<mayan::Colour> palette(mayan::kMaxColour);
    std::iota(palette.begin(), palette.end(), 1);
    random.shuffle(palette);
    mayan::Columns columns(rules.size.width);
    // Tries for a change that leaves few blocks in runs, and settles for any in the end.
    const auto change = [&](int mostInRuns, const auto& attempt) {
        const mayan::Columns before = columns;
        for (int tries = 0; tries < 40; ++tries) {
            attempt(columns = before);
            rules.board = mayan::boardOf(rules.size, columns);
            if (columns != before &&
                mayan::countOf(runsOf(mayan::Geometry(rules.size), rules.board)) <= mostInRuns)
                return;
        }
    };
    for (int move = 1; move <= rules.moves; ++move) {
        for (int runs = 0; runs < 20 && mayan::countOf(rules.board.occupied()) * rules.moves < blocks * move;
             ++runs)
            change(6, [&](auto& next) {
                plantRun(random, next, rules.size.height, palette[random.below(colours)]);
            });
        for (int undone = random.percent(85) ? 1 : 2; undone > 0; --undone)
            change(0, [&](auto& next) { unmove(random, next, rules); });
    }
    return rules;
}

} // namespace huisu::test
