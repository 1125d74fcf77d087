#include "ui/puzzles/cryptarithm/layout.h"

#include <algorithm>

namespace huisu::cryptarithm {

namespace {

constexpr double kMargin = 10;
constexpr double kNumbersHeight = 26;
constexpr double kCarriesHeight = 40;
constexpr double kRuleHeight = 16;
constexpr double kTickHeight = 24;
constexpr double kNoteHeight = 48;
constexpr double kSectionGap = 28;
constexpr double kCardGap = 10;
constexpr double kCardPadding = 7;
constexpr double kCardHeading = 42;
constexpr double kCandidatePitch = 27;
/// The shape of the board in a usual window. Small sums are centred in it, so that they are not blown up.
constexpr QSizeF kLeastSize(660, 440);

int rowsFor(int items, int across) {
    return (items + across - 1) / across;
}

} // namespace

Layout::Layout(const Sum& sum)
    : columns_(std::max(sum.width(), 1)),
      rows_(sum.wordCount()),
      leftRows_(static_cast<int>(sum.left.size())),
      digitsAcross_(sum.base <= 20 ? 5 : 6),
      cardSize_(digitsAcross_ * kCandidatePitch + 2 * kCardPadding,
                kCardHeading + rowsFor(sum.base, digitsAcross_) * kCandidatePitch + kCardPadding),
      grid_(0, 0, (columns_ + 1) * kCell,
            kNumbersHeight + kCarriesHeight + rows_ * kCell + kRuleHeight + kTickHeight + kNoteHeight) {
    arrangeCards(sum.letterCount());
}

/// Takes the arrangement that can be drawn largest.
void Layout::arrangeCards(int letters) {
    QSizeF content = grid_.size();
    QSizeF cards(0, 0);
    double bestScale = 0;
    for (int across = 1; across <= letters; ++across) {
        const QSizeF block(across * (cardSize_.width() + kCardGap) - kCardGap,
                           rowsFor(letters, across) * (cardSize_.height() + kCardGap) - kCardGap);
        for (const bool beside : {true, false}) {
            const QSizeF whole = beside ? QSizeF(grid_.width() + kSectionGap + block.width(),
                                                 qMax(grid_.height(), block.height()))
                                        : QSizeF(qMax(grid_.width(), block.width()),
                                                 grid_.height() + kCardGap + block.height());
            const double scale =
                qMin(kLeastSize.width() / whole.width(), kLeastSize.height() / whole.height());
            // Among equals, a wider block is better only while it is the taller part.
            const bool isFlatter = scale == bestScale && beside == cardsBeside_ && beside &&
                                   cards.height() > qMin(grid_.height(), 2 * kLeastSize.height());
            if (scale <= bestScale && !isFlatter)
                continue;
            bestScale = scale;
            content = whole;
            cards = block;
            cardsAcross_ = across;
            cardsBeside_ = beside;
        }
    }
    size_ = (content + QSizeF(2 * kMargin, 2 * kMargin)).expandedTo(kLeastSize);
    const QPointF corner((size_.width() - content.width()) / 2, (size_.height() - content.height()) / 2);
    if (cardsBeside_) {
        // The cards of a sum that scrolls stay at its top.
        const double cardsTop = qMin((content.height() - cards.height()) / 2, kNumbersHeight);
        grid_.moveTopLeft(corner + QPointF(0, (content.height() - grid_.height()) / 2));
        cardsCorner_ = corner + QPointF(content.width() - cards.width(), cardsTop);
    } else {
        grid_.moveTopLeft(corner + QPointF((content.width() - grid_.width()) / 2, 0));
        cardsCorner_ =
            corner + QPointF((content.width() - cards.width()) / 2, content.height() - cards.height());
    }
}

QRectF Layout::cell(Spot spot) const {
    const double top = grid_.top() + kNumbersHeight + kCarriesHeight + spot.row * kCell +
                       (spot.row >= leftRows_ ? kRuleHeight : 0);
    return {grid_.right() - (spot.column + 1) * kCell, top, kCell, kCell};
}

QRectF Layout::row(int row) const {
    return cell({row, 0}) | cell({row, columns_});
}

QRectF Layout::columnNumber(int column) const {
    return {cell({0, column}).left(), grid_.top(), kCell, kNumbersHeight};
}

QRectF Layout::carry(int column) const {
    return {cell({0, column}).left(), grid_.top() + kNumbersHeight, kCell, kCarriesHeight};
}

QRectF Layout::tick(int column) const {
    return {cell({rows_ - 1, column}).bottomLeft(), QSizeF(kCell, kTickHeight)};
}

QRectF Layout::band(int column) const {
    return (columnNumber(column) | cell({rows_ - 1, column})).adjusted(0, 0, 0, 2);
}

QLineF Layout::rule() const {
    const double y = row(leftRows_).top() - kRuleHeight / 2;
    return {grid_.left() + kMargin, y, grid_.right(), y};
}

QRectF Layout::noteStrip() const {
    const double right =
        cardsBeside_ && cardsCorner_.x() > grid_.right() ? cardsCorner_.x() - kCardGap : size_.width();
    return {0, grid_.bottom() - kNoteHeight, right, kNoteHeight - 4};
}

QRectF Layout::card(int letter) const {
    const int line = letter / cardsAcross_;
    const QPointF offset((letter % cardsAcross_) * (cardSize_.width() + kCardGap),
                         line * (cardSize_.height() + kCardGap));
    return {cardsCorner_ + offset, cardSize_};
}

QRectF Layout::cardHeading(int letter) const {
    return {card(letter).topLeft() + QPointF(2 * kCardPadding, 2),
            QSizeF(cardSize_.width() - 4 * kCardPadding, kCardHeading - 2)};
}

QRectF Layout::candidate(int letter, int digit) const {
    const int line = digit / digitsAcross_;
    const QPointF offset(kCardPadding + (digit % digitsAcross_) * kCandidatePitch,
                         kCardHeading + line * kCandidatePitch);
    return {card(letter).topLeft() + offset, QSizeF(kCandidatePitch, kCandidatePitch)};
}

int Layout::rowNear(const QPointF& point) const {
    const double y = point.y() - row(0).top() - (point.y() > rule().y1() ? kRuleHeight : 0);
    return std::clamp(static_cast<int>(y / kCell), 0, rows_ - 1);
}

} // namespace huisu::cryptarithm
