#pragma once

#include "core/puzzles/cryptarithm/rules/numbers.h"
#include "core/puzzles/cryptarithm/rules/sum.h"

#include <array>
#include <vector>

namespace huisu::cryptarithm {

/// One column as an equation, with the right side of the sum moved to the left:
///
///     Σ weight × letter + constant + worm-eaten places + carry in = base × carry out
///
/// With several words on the right, a carry is the left side's less the right side's and can be negative.
struct Column {
    struct Term {
        int letter = 0;
        int weight = 0; ///< Never 0.
    };

    std::vector<Term> terms;
    SmallSet letters; ///< All that are written in the column, also those that cancel out.
    int constant = 0;
    Range worms; ///< What the worm-eaten places can add together; they reach every value in it.
};

struct Worm {
    int number = 0; ///< In reading order, as in Filling::worms.
    int column = 0;
    int sign = 1;
    Range digits;
    Range later; ///< What the worm-eaten places that follow it in its column can add.
};

/// A sum as the search sees it: column by column, from the units up.
struct Columns {
    explicit Columns(const Sum& sum);

    [[nodiscard]] int count() const { return static_cast<int>(list.size()); }
    [[nodiscard]] bool usesEveryDigit() const { return letterCount == base; }

    int base = 0;
    int letterCount = 0;
    std::vector<Column> list;
    std::vector<Worm> worms;                       ///< From the right.
    std::vector<int> lettersFromRight;             ///< All letters, in order of first appearance.
    std::array<SmallSet, kMaxLetters> columnsOf{}; ///< Where each letter is written.
    SmallSet leadingLetters;                       ///< Those that cannot be 0.
    std::vector<std::pair<int, int>> given;        ///< As in Sum.
    bool hasBannedZero = false;                    ///< A word starts with a written 0 against the rule.

private:
    void addColumn(const Sum& sum, int index);
};

} // namespace huisu::cryptarithm
