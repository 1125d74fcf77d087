#include "core/language/tr.h"
#include "ui/puzzles/sudoku/look.h"
#include "ui/puzzles/sudoku/sudoku.h"
#include "ui/widgets/drawing.h"

#include <cmath>

namespace huisu::sudoku {

namespace {

constexpr double kGap = 8;
constexpr double kPadding = 12;
constexpr double kKeyHeight = 30;
constexpr Qt::Alignment kLeft = Qt::AlignLeft | Qt::AlignVCenter;
constexpr Qt::Alignment kRight = Qt::AlignRight | Qt::AlignVCenter;

/// Stacks cards and keys from the top of the scoreboard down.
class Stack {
public:
    Stack(QPainter& painter, const Theme& theme) : painter_(painter), theme_(theme) {}

    void card(const QString& label, std::optional<int> value, const QColor& colour,
              const QString& absent = "–") {
        const QRectF box = take(62, kGap);
        drawRounded(painter_, box, 8, theme_.sunken);
        const QRectF inner = box.adjusted(kPadding, 6, -kPadding, -4);
        drawLabel(painter_, inner, label, pictureFont(17), theme_.muted, Qt::AlignLeft | Qt::AlignTop);
        drawLabel(painter_, inner, value ? QString::number(*value) : absent,
                  value ? pictureFont(28, QFont::Bold) : pictureFont(22), value ? colour : theme_.muted,
                  Qt::AlignLeft | Qt::AlignBottom);
    }

    void keptGrid(const Grid& grid) {
        const double side = qMin(kScoreboardBox.width(), kScoreboardBox.bottom() - top_ - kKeyHeight);
        drawLabel(painter_, take(kKeyHeight).adjusted(4, 0, 0, 0), Tr::tr("Best grid so far"),
                  pictureFont(17), theme_.muted, kLeft);
        const QRectF box(take(side).topLeft(), QSizeF(side, side));
        paintLines(painter_, box, theme_);
        const QFont font = pictureFont(qRound(side / 12));
        for (int cell = 0; cell < kCells; ++cell)
            drawLabel(painter_, cellBox(cell, box), QString::number(grid[cell]), font, theme_.text);
    }

    /// Stays empty while none has, so that nothing below it jumps.
    void failedDigits(Digits failed, const CellSet& chosen) {
        const QRectF box = take(2 * kKeyHeight + 16);
        if (failed == 0 || chosen.count() != 1)
            return;
        const int cell = firstCellOf(chosen);
        drawLabel(painter_, box.adjusted(4, 0, 0, 0),
                  Tr::tr("Row %1, column %2\nhas failed with").arg(rowOf(cell) + 1).arg(columnOf(cell) + 1),
                  pictureFont(17), theme_.cut, Qt::AlignLeft | Qt::AlignTop);
        const double pitch = qMin(30.0, box.width() / std::popcount(failed));
        QPointF at = box.bottomLeft() + QPointF(pitch / 2, -16);
        for (int digit = 1; digit <= kSide; ++digit) {
            if ((failed & only(digit)) == 0)
                continue;
            paintStruck(painter_, squareAt(at, 26), digit, theme_);
            at.rx() += pitch;
        }
    }

    /// The rings' colours in one row, from the edge inwards.
    void ringKey() {
        drawLabel(painter_, take(kKeyHeight).adjusted(4, 0, 0, 0), Tr::tr("Ring weights"), pictureFont(17),
                  theme_.muted, kLeft);
        const QRectF row = take(36, kGap);
        for (int ring = 6; ring <= 10; ++ring) {
            const QRectF box(row.left() + (ring - 6) * row.width() / 5, row.top(), row.width() / 5,
                             row.height());
            drawRounded(painter_, box, 0, ringColour(ring, theme_), QPen(theme_.line, 1));
            drawLabel(painter_, box, QString("×%1").arg(ring), pictureFont(16), theme_.text);
        }
    }

    void ringTable(const Grid& digits) {
        const QRectF heading = take(kKeyHeight + kGap).adjusted(4, kGap, -4, 0);
        drawLabel(painter_, heading, Tr::tr("Weight"), pictureFont(15), theme_.muted, kLeft);
        drawLabel(painter_, heading, Tr::tr("Points"), pictureFont(15), theme_.muted, kRight);
        for (int ring = 10; ring >= 6; --ring) {
            int points = 0;
            for (int cell = 0; cell < kCells; ++cell)
                points += weight(cell) == ring ? digits[cell] * ring : 0;
            const QRectF box = take(36, 4);
            const QRectF inner = box.adjusted(kPadding, 0, -kPadding, 0);
            drawRounded(painter_, box, 6, ringColour(ring, theme_), QPen(theme_.line, 1));
            drawLabel(painter_, inner, QString("× %1").arg(ring), pictureFont(17), theme_.text, kLeft);
            drawLabel(painter_, inner, QString::number(points), pictureFont(17), theme_.text, kRight);
        }
    }

private:
    QRectF take(double height, double gap = 0) {
        const QRectF box(kScoreboardBox.left(), top_, kScoreboardBox.width(), height);
        top_ += height + gap;
        return box;
    }

    QPainter& painter_;
    const Theme& theme_;
    double top_ = kScoreboardBox.top();
};

void stackSearch(Stack& stack, const GridPicture& picture, const Theme& theme) {
    const Scoreboard& board = picture.scoreboard;
    if (board.bound) {
        const bool beaten = board.bound <= board.best;
        stack.card(Tr::tr("At most"), board.bound, beaten ? theme.cut : stakeColour(theme));
    }
    stack.card(Tr::tr("Best so far"), board.best, theme.solved, Tr::tr("none yet"));
    stack.ringKey();
    stack.failedDigits(board.failed, picture.chosen);
    if (board.bestGrid)
        stack.keptGrid(*board.bestGrid);
}

} // namespace

void paintScoreboard(QPainter& painter, const GridPicture& picture, double time, const Theme& theme) {
    const Grid& digits = picture.after.digits;
    const int points = qRound(std::lerp(score(picture.before.digits), score(digits), eased(time)));
    Stack stack(painter, theme);
    stack.card(filledCount(digits) == kCells ? Tr::tr("Score") : Tr::tr("Score so far"), points,
               picture.triumphant ? theme.solved : theme.text);
    switch (picture.scoreboard.use) {
    case Scoreboard::Use::Search: stackSearch(stack, picture, theme); return;
    case Scoreboard::Use::Program: stack.ringKey(); return;
    case Scoreboard::Use::Puzzle: stack.card(Tr::tr("Givens"), filledCount(digits), theme.text); break;
    case Scoreboard::Use::Game:
        stack.card(Tr::tr("Best possible"), picture.scoreboard.best, theme.solved);
        break;
    case Scoreboard::Use::Answer: break;
    }
    stack.ringTable(digits);
}

} // namespace huisu::sudoku
