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
    return picture.after.isDeduced(place) ? effect() : cause();
}

QColor Canvas::colourOf(const Marks& marks) const {
    switch (marks.tone) {
    case Marks::Tone::Fault: return theme.cut;
    case Marks::Tone::Success: return theme.solved;
    case Marks::Tone::Undo: return theme.backtrack;
    case Marks::Tone::Focus: break;
    }
    return theme.accent;
}

const Marks* Canvas::marksOn(Place place) const {
    for (const Marks* marks : {&picture.choice, &picture.marks}) {
        if (place.kind == Place::Kind::Worm
                ? std::ranges::count(marks->worms, place.value) > 0
                : place.kind == Place::Kind::Letter && marks->letters.contains(place.value))
            return marks;
    }
    return nullptr;
}

void Canvas::strike(const QRectF& box, const QColor& colour, double width, double share) const {
    if (share <= 0)
        return;
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(box.bottomLeft(), box.bottomLeft() + (box.topRight() - box.bottomLeft()) * share);
}

QColor Canvas::inkOf(Place place) const {
    const bool isDeduced = picture.after.isDeduced(place);
    const QColor ink = isDeduced ? theme.solved : theme.accent;
    const Marks* marks = picture.marks.tone == Marks::Tone::Success ? &picture.marks : marksOn(place);
    return marks != nullptr && marks->tone != Marks::Tone::Focus ? mixed(ink, colourOf(*marks), cause())
                                                                 : ink;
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
