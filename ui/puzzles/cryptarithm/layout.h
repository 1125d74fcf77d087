#pragma once

#include "core/puzzles/cryptarithm/rules/sum.h"

#include <QLineF>
#include <QRectF>

#include <vector>

namespace huisu::cryptarithm {

/// A place of the written sum: the word, and the column from the right.
struct Spot {
    int row = 0;
    int column = 0;

    bool operator==(const Spot&) const = default;
};

/// Where everything stands in the picture of a sum: the words in columns as on paper, and beside or
/// below them a card for each letter.
class Layout {
public:
    static constexpr double kCell = 60;

    explicit Layout(const Sum& sum, bool showsEmptyRows = false);

    [[nodiscard]] QSizeF size() const { return size_; }
    [[nodiscard]] int columns() const { return columns_; }

    /// The rows of a long form's zeros take no room, unless they are asked for.
    [[nodiscard]] bool shows(int row) const { return lines_[row].isShown; }
    [[nodiscard]] QRectF cell(Spot spot) const;
    /// From the word's last place to the gutter on the left.
    [[nodiscard]] QRectF row(int row) const;
    /// For the sign and the brackets before a word, and for the brackets after it.
    [[nodiscard]] QRectF gutter(int row) const;
    [[nodiscard]] QRectF margin(int row) const;
    /// For the name of a word in a formula.
    [[nodiscard]] QRectF caption(int row) const;
    /// Column columns() is the gutter.
    [[nodiscard]] QRectF columnNumber(int column) const;
    [[nodiscard]] QRectF carry(int column) const;
    /// Under the column, for the tick that says that it adds up.
    [[nodiscard]] QRectF tick(int column) const;
    /// From the column's number down to its last place.
    [[nodiscard]] QRectF band(int column) const;
    [[nodiscard]] std::vector<QLineF> rules() const;
    /// The strip under the sum, as wide as a note may get.
    [[nodiscard]] QRectF noteStrip() const;

    [[nodiscard]] QRectF card(int letter) const;
    [[nodiscard]] QRectF cardHeading(int letter) const;
    [[nodiscard]] QRectF candidate(int letter, int digit) const;

    /// The word whose row is nearest to a point.
    [[nodiscard]] int rowNear(const QPointF& point) const;

private:
    /// Where one word stands in the grid.
    struct WordLine {
        double top = 0;
        double right = 0; ///< From the grid's right edge.
        int places = 0;   ///< That there is room for.
        bool isShown = true;
    };

    void arrangeWords(const Sum& sum, bool showsEmptyRows);
    void arrangeCards(int letters);

    int columns_ = 1;
    int rows_;
    bool isDivision_;
    double gutter_ = kCell;
    double margin_ = 0;
    double captions_ = 0;
    std::vector<WordLine> lines_;
    std::vector<double> rules_; ///< From the grid's top.
    int digitsAcross_;
    int cardsAcross_ = 1;
    bool cardsBeside_ = true;
    QSizeF cardSize_;
    QRectF grid_;
    QPointF cardsCorner_;
    QSizeF size_;
};

} // namespace huisu::cryptarithm
