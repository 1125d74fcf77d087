#pragma once

#include "core/puzzles/cryptarithm/story/picture.h"
#include "ui/puzzles/cryptarithm/layout.h"
#include "ui/widgets/theme.h"

#include <QFont>
#include <QStaticText>

#include <map>

class QPainter;

namespace huisu::cryptarithm {

/// The opacity of a digit that a letter cannot have.
inline constexpr double kFaintDigit = 0.42;

/// What the parts of one frame are drawn with.
struct Canvas {
    QPainter& painter;
    const SumPicture& picture;
    const Sum& sum;
    const Layout layout;
    const Theme& theme;
    double time;
    /// A frame writes a few dozen texts a thousand times, so each is laid out once: by text, size and
    /// boldness.
    mutable std::map<std::tuple<QString, int, bool>, std::pair<QFont, QStaticText>> typeset;

    /// The chosen digit is written in the first part of a change, and what follows from it in the second.
    [[nodiscard]] double cause() const;
    [[nodiscard]] double effect() const;
    [[nodiscard]] double progressOf(Place place) const;

    [[nodiscard]] QColor colourOf(const Marks& marks) const;
    [[nodiscard]] QColor markColour() const { return colourOf(picture.marks); }
    /// The picture's choice or its other marks, whichever is on the place; null for neither.
    [[nodiscard]] const Marks* marksOn(Place place) const;
    /// Draws a stroke through a box, as far as `share` of it.
    void strike(const QRectF& box, const QColor& colour, double width, double share) const;
    /// Tells guessed digits from deduced ones.
    [[nodiscard]] QColor inkOf(Place place) const;

    /// A digit on its way in or out, with how much of it is there, from 0 to 1.
    struct Shown {
        int digit;
        double presence;
    };
    [[nodiscard]] Shown shownAt(Place place) const;

    /// Draws text around a point, at any size.
    void write(const QPointF& centre, const QString& text, double size, const QColor& colour,
               bool bold = false) const;
};

void paintSum(const Canvas& canvas);
void paintCards(const Canvas& canvas);

} // namespace huisu::cryptarithm
