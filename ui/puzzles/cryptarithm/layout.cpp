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
constexpr double kBracketWidth = 14;
constexpr double kCaptionWidth = 150;
constexpr double kHeadingWidth = 74;
constexpr double kSectionGap = 28;
constexpr double kCardGap = 10;
constexpr double kCardPadding = 7;
constexpr double kCardHeading = 42;
constexpr double kCandidatePitch = 27;
/// The shape of the board in a usual window, and the size of the least sum that is worth playing. A smaller
/// one is centred in it, so that a draft is not blown up.
constexpr QSizeF kLeastSize(540, 360);
/// Cards beside a sum are spread out until they are no taller than this.
constexpr double kTallestCards = 880;

int rowsFor(int items, int across) {
    return (items + across - 1) / across;
}

} // namespace

Layout::Layout(const Sum& sum, bool showsEmptyRows)
    : rows_(sum.wordCount()),
      isDivision_(sum.form == Form::Division),
      digitsAcross_(sum.base <= 20 ? 5 : 6),
      cardSize_(digitsAcross_ * kCandidatePitch + 2 * kCardPadding,
                kCardHeading + rowsFor(sum.base, digitsAcross_) * kCandidatePitch + kCardPadding) {
    for (int row = 0; row < rows_; ++row) {
        if (!isDivision_ || row != kDivisor)
            columns_ =
                std::max(columns_, std::max(static_cast<int>(sum.word(row).size()), 1) + sum.shiftOf(row));
        gutter_ = qMax(gutter_, kCell + sum.joints[row].opens * kBracketWidth);
        margin_ = qMax(margin_, sum.joints[row].closes * kBracketWidth);
    }
    if (sum.isPlain())
        gutter_ = kHeadingWidth;
    else
        captions_ = kCaptionWidth;
    arrangeWords(sum, showsEmptyRows);
    arrangeCards(sum.letterCount());
}

/// A divisor stands left of the dividend, in the gutter.
void Layout::arrangeWords(const Sum& sum, bool showsEmptyRows) {
    const bool isPlain = sum.isPlain();
    const double right = margin_ + captions_;
    double y = isPlain ? kNumbersHeight + kCarriesHeight : 0;
    const auto addRule = [&] {
        rules_.push_back(y + kRuleHeight / 2);
        y += kRuleHeight;
    };
    for (int row = 0; row < rows_; ++row) {
        const Sign sign = sum.joints[row].sign;
        const int length = std::max(static_cast<int>(sum.word(row).size()), 1);
        if (isDivision_ && row == kDivisor) {
            lines_.push_back({y, right + (columns_ + 0.5) * kCell, length});
            gutter_ = (length + 0.5) * kCell;
            continue;
        }
        if (sign == Sign::Equals)
            addRule();
        y += sign == Sign::And ? kSectionGap : 0;
        const bool isShown = showsEmptyRows || !sum.isRowOfLongForm(row) || !sum.word(row).empty();
        lines_.push_back({y, right + sum.shiftOf(row) * kCell, columns_ - sum.shiftOf(row), isShown});
        y += isShown ? kCell : 0;
        if (sum.isLong() && isShown &&
            (sign == Sign::Times || sign == Sign::Minus || (isDivision_ && row == kQuotient)))
            addRule();
    }
    grid_ = {0, 0, gutter_ + columns_ * kCell + right, y + (isPlain ? kTickHeight + kNoteHeight : 0)};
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
                                   cards.height() > qMin(grid_.height(), kTallestCards);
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
    const WordLine& line = lines_[spot.row];
    return {grid_.right() - line.right - (spot.column + 1) * kCell, grid_.top() + line.top, kCell, kCell};
}

QRectF Layout::row(int row) const {
    const int last = lines_[row].places - (isDivision_ ? 1 : 0);
    return cell({row, 0}) | cell({row, last});
}

QRectF Layout::gutter(int row) const {
    const double width = isDivision_ ? kCell : gutter_;
    return {cell({row, lines_[row].places}).right() - width, cell({row, 0}).top(), width, kCell};
}

QRectF Layout::margin(int row) const {
    return {grid_.right() - captions_ - margin_, cell({row, 0}).top(), margin_, kCell};
}

QRectF Layout::caption(int row) const {
    if (isDivision_ && row == kDivisor)
        return {cell({row, 0}).right() - kCaptionWidth, cell({row, 0}).top() - kCarriesHeight,
                kCaptionWidth - 4, kCarriesHeight};
    return {grid_.right() - captions_ + kMargin, cell({row, 0}).top(), captions_ - kMargin, kCell};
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

std::vector<QLineF> Layout::rules() const {
    const double left = grid_.left() + (isDivision_ ? gutter_ - kCell / 3 : kMargin);
    std::vector<QLineF> lines;
    lines.reserve(rules_.size());
    for (const double y : rules_)
        lines.emplace_back(left, grid_.top() + y, grid_.right() - captions_, grid_.top() + y);
    return lines;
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
    int nearest = 0;
    for (int row = 1; row < rows_ && grid_.top() + lines_[row].top <= point.y(); ++row) {
        if (shows(row) &&
            !(isDivision_ && row == kDividend && point.x() < grid_.left() + gutter_ - kCell / 4))
            nearest = row;
    }
    return nearest;
}

} // namespace huisu::cryptarithm
