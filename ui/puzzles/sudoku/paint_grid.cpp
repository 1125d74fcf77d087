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
          searching_(picture.scoreboard.use == Scoreboard::Use::Search) {}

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

    void paintWashes() {
        const double strength = eased(qMin(1.0, 2 * time_));
        for (int cell = 0; cell < kCells; ++cell) {
            if (picture_.culprits[cell])
                fillCells(painter_, cellBox(cell), faded(theme_.cut, 0.24 * strength));
            else if (picture_.suspects[cell])
                fillCells(painter_, cellBox(cell), faded(theme_.cut, 0.14 * strength));
            else if (picture_.chosen[cell])
                fillCells(painter_, cellBox(cell), faded(theme_.accent, 0.2));
        }
    }

    void paintAxes() {
        constexpr double kReach = 24;
        const QFont font = pictureFont(15);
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

    void paintWeights() {
        const QFont font = pictureFont(10);
        for (int cell = 0; cell < kCells; ++cell) {
            if (picture_.after.marks[cell] == 0)
                drawLabel(painter_, cellBox(cell).adjusted(3, 2, 0, 0), QString("×%1").arg(weight(cell)),
                          font, faded(theme_.muted, 0.6), Qt::AlignTop | Qt::AlignLeft);
        }
    }

    /// The candidates that are sure to end up in the corner block that the cell belongs to.
    [[nodiscard]] Digits promisedTo(int cell) const {
        if (!picture_.showsStakes || stake(cell) == 0 || cell == kCells / 2)
            return 0;
        Digits digits = kAllDigits;
        for (int other = 0; other < kCells; ++other) {
            if (boxOf(other) == boxOf(cell) && stake(other) == 0)
                digits &= ~picture_.after.marks[other];
        }
        return digits;
    }

    void paintMarks() {
        painter_.setFont(pictureFont(15));
        const QFontMetricsF metrics(painter_.font());
        markOffset_ = {-metrics.horizontalAdvance(u'0') / 2, metrics.capHeight() / 2 - metrics.ascent()};
        for (int digit = 1; digit <= kSide; ++digit)
            markTexts_[digit - 1].setText(QString::number(digit));
        for (int cell = 0; cell < kCells; ++cell) {
            const Digits shown = picture_.before.marks[cell] | picture_.after.marks[cell];
            const Digits promised = promisedTo(cell);
            for (int digit = 1; digit <= kSide; ++digit) {
                if ((shown & only(digit)) != 0)
                    paintMark(cell, digit, (promised & only(digit)) != 0);
            }
        }
    }

    /// A candidate that a search strikes turns red and stays faintly in view, crossed out.
    void paintMark(int cell, int digit, bool promised) {
        constexpr double kPitch = 16.5;
        const int across = (digit - 1) % 3 - 1;
        const int down = (digit - 1) / 3 - 1;
        const QPointF centre = cellBox(cell).center() + QPointF(across, down) * kPitch;
        const double t = timeOf(cell);
        QColor colour = theme_.muted;
        if ((picture_.after.marks[cell] & only(digit)) != 0) {
            const double arrival = (picture_.before.marks[cell] & only(digit)) != 0 ? 1 : t;
            if (promised)
                drawRounded(painter_, {centre - QPointF(7.5, 8), QSizeF(15, 16)}, 4,
                            faded(stakeColour(theme_), 0.2 * arrival));
            colour = faded(promised ? stakeColour(theme_) : colour, arrival);
        } else if (searching_ && picture_.after.digits[cell] == 0) {
            colour = faded(mixed(colour, theme_.cut, 3 * t), 1 - 0.45 * t * t);
            painter_.setPen(QPen(faded(colour, 3 * t), 1.3));
            painter_.drawLine(centre + QPointF(-6, 5),
                              centre + QPointF(-6, 5) + QPointF(12, -10) * qMin(1.0, 2 * t));
        } else {
            colour = faded(colour, 1 - 2 * t);
        }
        if (colour.alpha() == 0)
            return;
        painter_.setPen(colour);
        painter_.drawStaticText(centre + markOffset_, markTexts_[digit - 1]);
    }

    void paintCell(int cell) {
        const int before = picture_.before.digits[cell];
        const int after = picture_.after.digits[cell];
        const double t = before == after ? 1 : timeOf(cell);
        if (before != 0 && before != after)
            paintGrowing(cell, picture_.before, 1 - t);
        if (after != 0)
            paintGrowing(cell, picture_.after, t);
        if (picture_.culprits[cell])
            paintCulprit(cell);
    }

    void paintGrowing(int cell, const Position& position, double share) {
        if (share <= 0)
            return;
        const double scale = 0.5 + share / 2;
        painter_.save();
        painter_.setOpacity(painter_.opacity() * share);
        painter_.translate(cellBox(cell).center());
        painter_.scale(scale, scale);
        paintDigit(painter_, {-kCellSize / 2, -kCellSize / 2, kCellSize, kCellSize}, position.digits[cell],
                   position.origins[cell], searching_, theme_);
        painter_.restore();
    }

    /// A frame, and a cross in a cell that has run dry.
    void paintCulprit(int cell) {
        const QPen pen(faded(theme_.cut, eased(qMin(1.0, 2 * time_))), 3, Qt::SolidLine, Qt::RoundCap);
        drawRounded(painter_, shrunk(cellBox(cell), 2.5), 6, Qt::NoBrush, pen);
        if (picture_.after.digits[cell] == 0 && picture_.after.marks[cell] == 0) {
            const QRectF cross = shrunk(cellBox(cell), 20);
            painter_.drawLine(cross.topLeft(), cross.bottomRight());
            painter_.drawLine(cross.topRight(), cross.bottomLeft());
        }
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
