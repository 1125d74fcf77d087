#pragma once

#include "core/puzzles/cryptarithm/story/picture.h"

#include <QStringList>

namespace huisu::cryptarithm {

/// One column of a position, worked as on paper. A digit above 9 is written as a decimal number.
class Arithmetic {
public:
    Arithmetic(const Sum& sum, const Position& position, int column);

    /// Whether every place of the column has a digit.
    [[nodiscard]] bool isFull() const { return openPlaces() == 0; }
    [[nodiscard]] int openPlaces() const { return left_.open + right_.open; }
    [[nodiscard]] SmallSet openLetters() const { return openLetters_; }
    /// The possible carries out with which the column can add up; empty if it cannot.
    [[nodiscard]] Range carryOut() const { return carryOutWith(carryIn_); }

    /// "7 + 5 + 1 = 13: write 3, carry 1", or the addends alone while that is not known.
    [[nodiscard]] QString equation() const;
    /// "Column 2 adds 3 + C + 1 (carry), and the answer has A = 2 there."
    [[nodiscard]] QString statement() const;
    /// Of a column that adds up: the equation for each carry in with which it does.
    [[nodiscard]] QStringList workings() const;
    /// Whether it can give the digit below the line, whatever it then carries.
    [[nodiscard]] bool digitFits() const;
    /// Of a column that does not add up, and is plain or has a digit that fits: what is wrong.
    [[nodiscard]] QString objection() const;
    /// What the column can make, and then what it would have to.
    [[nodiscard]] QStringList comparison() const;

private:
    struct Side {
        QStringList terms; ///< Digits, where they are known.
        QStringList named; ///< "A = 2"
        QStringList least;
        QStringList greatest;
        Range total;
        int open = 0;
    };

    [[nodiscard]] Range carryOutWith(Range carryIn) const;
    /// Whether it can be worked out as at school, for each of a few carries.
    [[nodiscard]] bool isPlain() const;
    [[nodiscard]] QString added(QStringList terms, Range carry) const;
    [[nodiscard]] QString working(int carry) const;
    [[nodiscard]] QString demand() const;

    int base_;
    int column_;
    bool isTop_;
    Side left_;
    Side right_;
    SmallSet openLetters_;
    Range carryIn_;
    Range carryOut_;
};

/// "1", "0 or 1" or "3 to 9".
[[nodiscard]] QString rangeText(Range range);
/// "1, 2 or 5", or "1 to 8" where they are many in a row.
[[nodiscard]] QString digitsText(SmallSet digits);
/// With a true minus sign.
[[nodiscard]] QString signedText(std::int64_t value);

} // namespace huisu::cryptarithm
