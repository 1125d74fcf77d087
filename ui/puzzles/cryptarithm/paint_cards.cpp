#include "core/puzzles/cryptarithm/text/spelling.h"
#include "ui/puzzles/cryptarithm/canvas.h"
#include "ui/widgets/drawing.h"

namespace huisu::cryptarithm {

namespace {

constexpr double kCandidateSize = 19;
constexpr double kTwoFigureSize = 15;

/// A digit that is possible is plain, one that is not is faint, and one that has failed is struck out.
void paintCandidate(const Canvas& canvas, int letter, int digit) {
    const Theme& theme = canvas.theme;
    const Place place{Place::Kind::Letter, letter};
    const QRectF box = canvas.layout.candidate(letter, digit);
    const auto [shown, presence] = canvas.shownAt(place);
    const bool was = canvas.picture.before.candidates[letter].contains(digit);
    const bool is = canvas.picture.after.candidates[letter].contains(digit);
    const bool isStruck = !canvas.picture.struck.empty() && canvas.picture.struck[letter].contains(digit);

    const QColor faint = faded(theme.muted, kFaintDigit);
    QColor ink = isStruck
                     ? theme.cut
                     : mixed(was ? theme.text : faint, is ? theme.text : faint, canvas.progressOf(place));
    if (digit == shown) {
        drawRounded(canvas.painter, box, 7, faded(canvas.inkOf(place), presence));
        ink = mixed(ink, theme.surface, presence);
    }
    canvas.write(box.center(), QString::number(digit), digit > 9 ? kTwoFigureSize : kCandidateSize, ink);
    if (isStruck)
        canvas.strike(box.adjusted(4, 4, -4, -4), theme.cut, 2, 1);
}

void paintCard(const Canvas& canvas, int letter) {
    const Theme& theme = canvas.theme;
    const Place place{Place::Kind::Letter, letter};
    const auto [digit, presence] = canvas.shownAt(place);
    const QColor ink = canvas.inkOf(place);
    const Marks* marks = canvas.marksOn(place);
    drawRounded(canvas.painter, canvas.layout.card(letter), 11,
                mixed(theme.sunken, mixed(theme.surface, ink, 0.1), presence),
                marks == nullptr ? QPen(theme.line, 1)
                                 : QPen(mixed(theme.line, canvas.colourOf(*marks), canvas.cause()),
                                        1 + 2 * canvas.cause()));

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
