#include "core/puzzles/cryptarithm/text/spelling.h"
#include "ui/puzzles/cryptarithm/canvas.h"
#include "ui/widgets/drawing.h"

namespace huisu::cryptarithm {

namespace {

constexpr double kCandidateSize = 17;

/// A digit that is possible is plain, one that is not is faint, and one that has just gone is struck out.
void paintCandidate(const Canvas& canvas, int letter, int digit) {
    const Theme& theme = canvas.theme;
    const Place place{Place::Kind::Letter, letter};
    const QRectF box = canvas.layout.candidate(letter, digit);
    const auto [shown, presence] = canvas.shownAt(place);
    const bool was = canvas.picture.before.candidates[letter].contains(digit);
    const bool is = canvas.picture.after.candidates[letter].contains(digit);
    const bool isStruck = was && !is && shown == kNoDigit;

    const QColor faint = faded(theme.muted, 0.22);
    const QColor gone = isStruck ? faded(theme.cut, 0.8) : faint;
    QColor ink = mixed(was ? theme.text : faint, is ? theme.text : gone,
                       isStruck ? canvas.effect() : canvas.progressOf(place));
    if (digit == shown) {
        drawRounded(canvas.painter, box, 7, faded(canvas.inkOf(place), presence));
        ink = mixed(ink, theme.surface, presence);
    }
    canvas.write(box.center(), QString::number(digit), kCandidateSize, ink);
    if (isStruck && canvas.effect() > 0) {
        const QPointF start = box.bottomLeft() + QPointF(5, -5);
        canvas.painter.setPen(QPen(gone, 1.6, Qt::SolidLine, Qt::RoundCap));
        canvas.painter.drawLine(start,
                                start + QPointF(box.width() - 10, 10 - box.height()) * canvas.effect());
    }
}

void paintCard(const Canvas& canvas, int letter) {
    const Theme& theme = canvas.theme;
    const Place place{Place::Kind::Letter, letter};
    const auto [digit, presence] = canvas.shownAt(place);
    const QColor ink = canvas.inkOf(place);
    const double emphasis = canvas.isMarked(place) ? canvas.cause() : 0;
    drawRounded(canvas.painter, canvas.layout.card(letter), 11,
                mixed(theme.sunken, mixed(theme.surface, ink, 0.1), presence),
                QPen(mixed(theme.line, canvas.markColour(), emphasis), 1 + 2 * emphasis));

    const QRectF heading = canvas.layout.cardHeading(letter);
    const QFont font = pictureFont(27, QFont::DemiBold);
    drawLabel(canvas.painter, heading, letterText(canvas.sum, letter), font, theme.text,
              Qt::AlignLeft | Qt::AlignVCenter);
    if (presence > 0)
        drawLabel(canvas.painter, heading.adjusted(36, 0, 0, 0), "= " + QString::number(digit), font,
                  faded(ink, presence), Qt::AlignLeft | Qt::AlignVCenter);
    for (int candidate = 0; candidate < canvas.sum.base; ++candidate)
        paintCandidate(canvas, letter, candidate);
}

} // namespace

void paintCards(const Canvas& canvas) {
    for (int letter = 0; letter < canvas.sum.letterCount(); ++letter)
        paintCard(canvas, letter);
}

} // namespace huisu::cryptarithm
