#include "ui/puzzles/sudoku/look.h"
#include "ui/puzzles/sudoku/sudoku.h"
#include "ui/widgets/drawing.h"

#include <QFontMetricsF>
#include <QStaticText>

namespace huisu::sudoku {

namespace {

QRectF shrunk(const QRectF& box, double by) {
    return box.adjusted(by, by, -by, -by);
}

/// Draws one frame of the grid.
class GridFrame {
public:
    GridFrame(QPainter& painter, const GridPicture& picture, double time, const Theme& theme)
        : painter_(painter),
          picture_(picture),
          theme_(theme),
          time_(time),
          searching_(picture.scoreboard.use == Scoreboard::Use::Search ||
                     picture.scoreboard.use == Scoreboard::Use::Program) {}

    void paint() {
        paintRings(painter_, kGridBox, theme_);
        paintWashes();
        paintLines(painter_, kGridBox, theme_);
        paintAxes();
        if (picture_.showsStakes)
            paintStakes();
        if (!searching_)
            paintWeights();
        paintMarks();
        for (int cell = 0; cell < kCells; ++cell)
            paintCell(cell);
        paintEvidence();
        for (const Ceiling& ceiling : picture_.ceilings)
            paintCeiling(ceiling);
        if (picture_.triumphant)
            drawRounded(painter_, shrunk(kGridBox, -1), 5, Qt::NoBrush,
                        QPen(faded(theme_.solved, eased(time_)), 5));
    }

private:
    /// Cells change one shortly after another, from the top left, so that the eye can follow.
    [[nodiscard]] double timeOf(int cell) const {
        constexpr double kSpread = 0.4;
        const double delay = picture_.chosen.count() == 1 && picture_.chosen[cell]
                                 ? 0
                                 : kSpread * (rowOf(cell) + columnOf(cell)) / (2 * (kSide - 1));
        return eased(std::clamp((time_ - delay) / (1 - kSpread), 0.0, 1.0));
    }

    [[nodiscard]] QColor choiceColour() const {
        return picture_.takesBack ? theme_.backtrack : theme_.accent;
    }

    static QRectF boundsOf(const CellSet& cells) {
        QRectF bounds;
        for (int cell = 0; cell < kCells; ++cell)
            bounds |= cells[cell] ? cellBox(cell) : QRectF();
        return bounds;
    }

    void paintEvidence() {
        const double strength = eased(qMin(1.0, 2 * time_));
        for (int cell = 0; cell < kCells; ++cell) {
            if (picture_.witnesses[cell])
                paintWitness(painter_, cellBox(cell), theme_);
            if (picture_.fresh[cell] && time_ >= 1)
                paintUnderline(painter_, cellBox(cell), theme_);
            paintStruckDigits(cell);
        }
        if (picture_.upcoming.any())
            drawRounded(painter_, shrunk(boundsOf(picture_.upcoming), 2), 6, Qt::NoBrush,
                        QPen(theme_.text, 4));
        if (picture_.region.any())
            drawRounded(painter_, boundsOf(picture_.region), 6, Qt::NoBrush,
                        QPen(faded(theme_.cut, strength), 4.5));
        if (const QRectF box = boundsOf(picture_.chosen); searching_ && !box.isEmpty())
            drawRounded(painter_, shrunk(box, 2), 6, Qt::NoBrush, QPen(choiceColour(), 4.5));
        for (int cell = 0; cell < kCells; ++cell) {
            if (picture_.culprits[cell])
                paintCulprit(cell);
        }
    }

    /// Among candidates in their own places, and else larger, two by two.
    void paintStruckDigits(int cell) {
        const Digits struck = picture_.struck[cell];
        const int count = std::popcount(struck);
        const bool isCrowded = picture_.before.marks[cell] != 0 || count > 4;
        constexpr double kLarge = 25;
        const QPointF first =
            cellBox(cell).center() - QPointF(count > 1 ? kLarge : 0, count > 2 ? kLarge : 0) / 2;
        for (int digit = 1, place = 0; digit <= kSide; ++digit) {
            if ((struck & only(digit)) == 0)
                continue;
            const int line = place / 2;
            paintStruck(painter_,
                        isCrowded ? squareAt(markCentre(cell, digit), 19)
                                  : squareAt(first + QPointF(place % 2, line) * kLarge, kLarge),
                        digit, theme_);
            ++place;
        }
    }

    static QPointF markCentre(int cell, int digit) {
        constexpr double kPitch = 16.5;
        const int across = (digit - 1) % 3 - 1;
        const int down = (digit - 1) / 3 - 1;
        return cellBox(cell).center() + QPointF(across, down) * kPitch;
    }

    void paintWashes() {
        for (int cell = 0; cell < kCells; ++cell) {
            if (picture_.culprits[cell] || picture_.chosen[cell])
                fillCells(painter_, cellBox(cell),
                          mixed(theme_.surface, picture_.culprits[cell] ? theme_.cut : choiceColour(), 0.14));
        }
    }

    void paintAxes() {
        constexpr double kReach = 24;
        const QFont font = pictureFont(18);
        for (int i = 0; i < kSide; ++i) {
            const QRectF box = cellBox(cellAt(i, i));
            const QString number = QString::number(i + 1);
            drawLabel(painter_, {box.left(), kGridBox.top() - kReach, kCellSize, kReach - 2}, number, font,
                      theme_.muted);
            drawLabel(painter_, {kGridBox.left() - kReach, box.top(), kReach - 2, kCellSize}, number, font,
                      theme_.muted);
        }
    }

    void paintStakes() {
        const auto frame = [&](int first, int last) {
            const QRectF box = cellBox(first).united(cellBox(last));
            fillCells(painter_, box, faded(stakeColour(theme_), 0.06));
            drawRounded(painter_, box, 4, Qt::NoBrush, QPen(stakeColour(theme_), 3.5));
        };
        for (const int row : {0, kSide - 2}) {
            for (const int column : {0, kSide - 2})
                frame(cellAt(row, column), cellAt(row + 1, column + 1));
        }
        frame(kCells / 2, kCells / 2);
    }

    /// On the corner of its frame that faces the middle of the grid, clear of the digits around it.
    void paintCeiling(const Ceiling& ceiling) {
        const QPointF inwards(columnOf(ceiling.cell) == kSide - 1 ? -1 : 1,
                              rowOf(ceiling.cell) == kSide - 1 ? -1 : 1);
        const double reach = (ceiling.cell == kCells / 2 ? 0.5 : 1.5) * kCellSize;
        QRectF label(0, 0, 56, 26);
        label.moveCenter(cellBox(ceiling.cell).center() +
                         QPointF(inwards.x() * (reach + 20), inwards.y() * (reach + 2)));
        drawRounded(painter_, label, 8, stakeColour(theme_));
        drawLabel(painter_, label, QString("≤%1").arg(ceiling.points), pictureFont(20, QFont::Bold),
                  theme_.surface);
    }

    void paintWeights() {
        const QFont font = pictureFont(10);
        for (int cell = 0; cell < kCells; ++cell) {
            if (picture_.after.marks[cell] == 0)
                drawLabel(painter_, cellBox(cell).adjusted(3, 2, 0, 0), QString("×%1").arg(weight(cell)),
                          font, faded(theme_.muted, 0.6), Qt::AlignTop | Qt::AlignLeft);
        }
    }

    void paintMarks() {
        painter_.setFont(pictureFont(searching_ ? 18 : 15));
        const QFontMetricsF metrics(painter_.font());
        markOffset_ = {-metrics.horizontalAdvance(u'0') / 2, metrics.capHeight() / 2 - metrics.ascent()};
        for (int digit = 1; digit <= kSide; ++digit)
            markTexts_[digit - 1].setText(QString::number(digit));
        for (int cell = 0; cell < kCells; ++cell) {
            const Digits shown =
                (picture_.before.marks[cell] | picture_.after.marks[cell]) & ~picture_.struck[cell];
            for (int digit = 1; digit <= kSide; ++digit) {
                if ((shown & only(digit)) != 0)
                    paintMark(cell, digit);
            }
        }
    }

    void paintMark(int cell, int digit) {
        const auto presenceIn = [&](const Position& position) {
            return (position.marks[cell] & only(digit)) != 0 ? 1.0 : 0.0;
        };
        painter_.setPen(faded(
            theme_.muted, std::lerp(presenceIn(picture_.before), presenceIn(picture_.after), timeOf(cell))));
        painter_.drawStaticText(markCentre(cell, digit) + markOffset_, markTexts_[digit - 1]);
    }

    void paintCell(int cell) {
        const int before = picture_.before.digits[cell];
        const int after = picture_.after.digits[cell];
        const double t = before == after ? 1 : timeOf(cell);
        if (before != 0 && before != after)
            paintGrowing(cell, picture_.before, 1 - t);
        if (after != 0)
            paintGrowing(cell, picture_.after, t);
    }

    void paintGrowing(int cell, const Position& position, double share) {
        if (share <= 0)
            return;
        const double scale = 0.5 + share / 2;
        painter_.save();
        const bool isAside =
            picture_.lit.any() && !picture_.lit[cell] && !picture_.chosen[cell] && !picture_.fresh[cell];
        painter_.setOpacity(painter_.opacity() * share * (isAside ? 0.55 : 1));
        painter_.translate(cellBox(cell).center());
        painter_.scale(scale, scale);
        paintDigit(painter_, {-kCellSize / 2, -kCellSize / 2, kCellSize, kCellSize}, position.digits[cell],
                   position.origins[cell], theme_);
        painter_.restore();
    }

    /// A frame, and a question mark in a cell that has run dry.
    void paintCulprit(int cell) {
        const QPen pen(faded(theme_.cut, eased(qMin(1.0, 2 * time_))), 4.5, Qt::SolidLine, Qt::RoundCap);
        drawRounded(painter_, shrunk(cellBox(cell), 2.5), 6, Qt::NoBrush, pen);
        if (picture_.runsDry(cell))
            drawLabel(painter_, cellBox(cell), "?", pictureFont(34, QFont::Bold), pen.color());
    }

    QPainter& painter_;
    const GridPicture& picture_;
    const Theme& theme_;
    double time_;
    bool searching_;
    QPointF markOffset_; ///< from the centre of a mark to the top left of its text
    /// Laid out once a frame, since there may be 729 marks.
    std::array<QStaticText, kSide> markTexts_;
};

} // namespace

void paintGrid(QPainter& painter, const GridPicture& picture, double time, const Theme& theme) {
    GridFrame(painter, picture, time, theme).paint();
}

} // namespace huisu::sudoku
