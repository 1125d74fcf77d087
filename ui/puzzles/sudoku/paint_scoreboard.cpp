#include "core/language/tr.h"
#include "core/puzzles/sudoku/story/phrases.h"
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

    void card(const QString& label, std::optional<int> value, const QColor& colour) {
        const QRectF box = take(62, kGap);
        drawRounded(painter_, box, 8, theme_.sunken);
        const QRectF inner = box.adjusted(kPadding, 6, -kPadding, -4);
        drawLabel(painter_, inner, label, pictureFont(15), theme_.muted, Qt::AlignLeft | Qt::AlignTop);
        drawLabel(painter_, inner, value ? QString::number(*value) : QString("–"),
                  pictureFont(28, QFont::Bold), value ? colour : theme_.muted,
                  Qt::AlignLeft | Qt::AlignBottom);
    }

    /// Stays empty until there is a grid to keep, so that nothing below it jumps.
    void keptGrid(const std::optional<Grid>& grid) {
        const QRectF box = take(kScoreboardBox.width(), kGap).adjusted(1, 1, -1, -1);
        paintRings(painter_, box, theme_);
        paintLines(painter_, box, theme_);
        const QFont font = pictureFont(13);
        for (int cell = 0; grid && cell < kCells; ++cell)
            drawLabel(painter_, cellBox(cell, box), QString::number((*grid)[cell]), font, theme_.text);
    }

    void digitKey(Origin origin, const QString& label) {
        paintDigit(painter_, key(label), 5, origin, true, theme_);
    }

    void stakeKey() {
        const QColor colour = stakeColour(theme_);
        drawRounded(painter_, key(Tr::tr("scoring cells")).adjusted(5, 5, -5, -5), 4, faded(colour, 0.1),
                    QPen(colour, 2.5));
        painter_.setFont(pictureFont(13));
        painter_.setPen(theme_.muted);
        painter_.drawText(take(kScoreboardBox.bottom() - top_).adjusted(4, 1, 0, 8), Qt::TextWordWrap,
                          Tr::tr("%1 + these 17 + the corners again").arg(kBaseScore));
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
            drawLabel(painter_, inner, QString("× %1").arg(ring), pictureFont(17), theme_.muted, kLeft);
            drawLabel(painter_, inner, QString::number(points), pictureFont(17), theme_.text, kRight);
        }
    }

private:
    QRectF take(double height, double gap = 0) {
        const QRectF box(kScoreboardBox.left(), top_, kScoreboardBox.width(), height);
        top_ += height + gap;
        return box;
    }

    /// Writes a line of the key, and returns the box for its sample.
    QRectF key(const QString& label) {
        const QRectF box = take(kKeyHeight);
        drawLabel(painter_, box.adjusted(kKeyHeight + 6, 0, 0, 0), label, pictureFont(15), theme_.muted,
                  kLeft);
        return {box.topLeft(), QSizeF(kKeyHeight, kKeyHeight)};
    }

    QPainter& painter_;
    const Theme& theme_;
    double top_ = kScoreboardBox.top();
};

void stackSearch(Stack& stack, const GridPicture& picture, const Theme& theme) {
    const Scoreboard& board = picture.scoreboard;
    if (board.bound) {
        const bool beaten = board.bound <= board.best && !picture.triumphant;
        stack.card(Tr::tr("Bound"), board.bound, beaten ? theme.cut : stakeColour(theme));
    }
    stack.card(Tr::tr("Best so far"), board.best, theme.solved);
    stack.keptGrid(board.bestGrid);
    stack.digitKey(Origin::Given, Tr::tr("given"));
    stack.digitKey(Origin::Guessed, Tr::tr("guessed"));
    stack.digitKey(Origin::Deduced, Tr::tr("deduced"));
    if (picture.showsStakes)
        stack.stakeKey();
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
    case Scoreboard::Use::Puzzle: stack.card(Tr::tr("Givens"), filledCount(digits), theme.text); break;
    case Scoreboard::Use::Game:
        stack.card(Tr::tr("Best possible"), picture.scoreboard.best, theme.solved);
        break;
    case Scoreboard::Use::Answer: break;
    }
    stack.ringTable(digits);
}

} // namespace huisu::sudoku
