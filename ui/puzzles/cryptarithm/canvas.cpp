#include "ui/puzzles/cryptarithm/canvas.h"

#include "ui/widgets/drawing.h"

#include <algorithm>

namespace huisu::cryptarithm {

double Canvas::cause() const {
    return eased(std::min(time / 0.6, 1.0));
}

double Canvas::effect() const {
    return eased(std::max((time - 0.4) / 0.6, 0.0));
}

double Canvas::progressOf(Place place) const {
    return place.kind == Place::Kind::Letter && picture.after.deducedLetters.contains(place.value) ? effect()
                                                                                                   : cause();
}

QColor Canvas::markColour() const {
    switch (picture.marks.tone) {
    case Marks::Tone::Fault: return theme.cut;
    case Marks::Tone::Success: return theme.solved;
    case Marks::Tone::Focus: break;
    }
    return theme.accent;
}

bool Canvas::isMarked(Place place) const {
    if (place.kind == Place::Kind::Worm)
        return std::ranges::count(picture.marks.worms, place.value) > 0;
    return place.kind == Place::Kind::Letter && picture.marks.letters.contains(place.value);
}

QColor Canvas::inkOf(Place place) const {
    const bool isDeduced =
        place.kind == Place::Kind::Letter && picture.after.deducedLetters.contains(place.value);
    const QColor ink = isDeduced ? theme.text : theme.accent;
    const bool isToned = picture.marks.tone == Marks::Tone::Success || isMarked(place);
    return isToned ? mixed(ink, markColour(), cause()) : ink;
}

Canvas::Shown Canvas::shownAt(Place place) const {
    const int before = picture.before.filling.digitAt(place);
    const int after = picture.after.filling.digitAt(place);
    if (before == after)
        return {after, after == kNoDigit ? 0.0 : 1.0};
    return after == kNoDigit ? Shown{before, 1 - progressOf(place)} : Shown{after, progressOf(place)};
}

void Canvas::write(const QPointF& centre, const QString& text, double size, const QColor& colour,
                   bool bold) const {
    if (colour.alpha() == 0)
        return;
    const auto [entry, isNew] = typeset.try_emplace({text, qRound(size), bold});
    auto& [font, laidOut] = entry->second;
    if (isNew) {
        font = pictureFont(qRound(size), bold ? QFont::DemiBold : QFont::Normal);
        laidOut.setTextFormat(Qt::PlainText);
        laidOut.setText(text);
        laidOut.prepare(painter.transform(), font);
    }
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawStaticText(centre - QRectF({}, laidOut.size()).center(), laidOut);
}

} // namespace huisu::cryptarithm
