#pragma once

#include "core/puzzles/cryptarithm/rules/sum.h"

#include <QLineF>
#include <QRectF>

namespace huisu::cryptarithm {

/// A place of the written sum: the word, and the column from the right.
struct Spot {
    int row = 0;
    int column = 0;

    bool operator==(const Spot&) const = default;
};

/// Where everything stands in the picture of a sum: the words in columns under their carries, and beside or
/// below them a card for each letter.
class Layout {
public:
    static constexpr double kCell = 60;

    explicit Layout(const Sum& sum);

    [[nodiscard]] QSizeF size() const { return size_; }
    [[nodiscard]] int columns() const { return columns_; }

    /// Column columns() is the gutter on the left, which holds the signs.
    [[nodiscard]] QRectF cell(Spot spot) const;
    [[nodiscard]] QRectF row(int row) const;
    [[nodiscard]] QRectF columnNumber(int column) const;
    [[nodiscard]] QRectF carry(int column) const;
    /// Under the column, for the tick that says that it adds up.
    [[nodiscard]] QRectF tick(int column) const;
    /// From the column's number down to its last place.
    [[nodiscard]] QRectF band(int column) const;
    [[nodiscard]] QLineF rule() const;
    /// The strip under the sum, as wide as a note may get.
    [[nodiscard]] QRectF noteStrip() const;

    [[nodiscard]] QRectF card(int letter) const;
    [[nodiscard]] QRectF cardHeading(int letter) const;
    [[nodiscard]] QRectF candidate(int letter, int digit) const;

    /// The word whose row is nearest to a point.
    [[nodiscard]] int rowNear(const QPointF& point) const;

private:
    void arrangeCards(int letters);

    int columns_;
    int rows_;
    int leftRows_;
    int digitsAcross_;
    int cardsAcross_ = 1;
    bool cardsBeside_ = true;
    QSizeF cardSize_;
    QRectF grid_;
    QPointF cardsCorner_;
    QSizeF size_;
};

} // namespace huisu::cryptarithm
