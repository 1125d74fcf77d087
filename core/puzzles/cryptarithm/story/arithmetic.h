#pragma once

#include "core/puzzles/cryptarithm/story/picture.h"

#include <QStringList>

namespace huisu::cryptarithm {

/// One column of a position, worked as on paper. All numbers are written in decimal.
class Arithmetic {
public:
    Arithmetic(const Sum& sum, const Position& position, int column);

    /// Whether every place of the column has a digit.
    [[nodiscard]] bool isFull() const { return left_.open == 0 && right_.open == 0; }
    [[nodiscard]] int openPlaces() const { return left_.open + right_.open; }
    /// The possible carries out with which the column can add up; empty if it cannot.
    [[nodiscard]] Range carryOut() const;

    /// The addends and the carry in: "7 + E + 1".
    [[nodiscard]] QString addends() const;
    /// The same with their total: "7 + 5 + 1 = 13".
    [[nodiscard]] QString addition() const;
    /// The totals that the right side accepts: "2 or 12".
    [[nodiscard]] QString wanted() const;
    /// "7 + 5 = 12" where it can add up, else "7 + 5 = 12 ≠ 3 or 13".
    [[nodiscard]] QString equation() const;

private:
    struct Side {
        QStringList terms;
        Range total;
        int open = 0;
    };

    int base_;
    Side left_;
    Side right_;
    Range carryIn_;
    Range carryOut_;
};

/// "1", "0 or 1" or "3…9".
[[nodiscard]] QString rangeText(Range range);

} // namespace huisu::cryptarithm
