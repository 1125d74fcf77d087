#include "core/language/tr.h"
#include "core/puzzles/cryptarithm/story/arithmetic.h"
#include "core/puzzles/cryptarithm/text/spelling.h"
#include "ui/puzzles/cryptarithm/canvas.h"
#include "ui/widgets/drawing.h"

#include <QFontMetricsF>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace huisu::cryptarithm {

namespace {

constexpr double kTileRadius = 9;
constexpr double kSymbolSize = 32;

QRectF tileOf(const QRectF& cell) {
    return cell.adjusted(3, 3, -3, -3);
}

void paintBands(const Canvas& canvas) {
    const QColor colour = faded(canvas.markColour(), canvas.cause());
    for (const int column : canvas.picture.marks.columns)
        drawRounded(canvas.painter, canvas.layout.band(column), kTileRadius + 2, faded(colour, 0.16),
                    QPen(colour, 2.5));
    for (const auto& [word, column, length] : canvas.picture.marks.parts)
        drawRounded(canvas.painter,
                    (canvas.layout.cell({word, column}) | canvas.layout.cell({word, column + length - 1}))
                        .adjusted(-2, 0, 2, 0),
                    kTileRadius + 2, faded(colour, 0.16), QPen(colour, 2.5));
}

void paintCarry(const Canvas& canvas, int column) {
    const Theme& theme = canvas.theme;
    const Range before = canvas.picture.before.carries[column];
    const Range after = canvas.picture.after.carries[column];
    const Marks& marks =
        canvas.picture.choice.carries.contains(column) ? canvas.picture.choice : canvas.picture.marks;
    const bool isMarked = marks.carries.contains(column);
    const double progress = isMarked ? canvas.cause() : canvas.effect();
    const auto presenceIn = [&](const Position& position) {
        return canvas.picture.showsCarry(position, column) ? 1.0 : 0.0;
    };
    const double presence =
        std::lerp(presenceIn(canvas.picture.before), presenceIn(canvas.picture.after), progress);
    const QPointF centre = canvas.layout.carry(column).center();

    if (presence == 0)
        return;
    const int value = after.isSingle() ? after.low : before.low;
    const QString text = signedText(value);
    const double halfWidth = 10 + 5.0 * static_cast<double>(text.size());
    // A carry rises from the column that gives it.
    const QPointF at = centre + QPointF(Layout::kCell / 2, 10) * (1 - presence);
    const QRectF box(at - QPointF(halfWidth, 15), QSizeF(2 * halfWidth, 30));

    const QColor ink = isMarked ? theme.surface : value != 0 ? theme.text : theme.muted;
    if (isMarked)
        drawRounded(canvas.painter, box, 15, faded(canvas.colourOf(marks), presence));
    else if (canvas.picture.foreseesCarry(column))
        drawRounded(canvas.painter, box, 15, Qt::NoBrush,
                    QPen(faded(theme.muted, presence), 1.5, Qt::DotLine));
    canvas.write(at, text, 20, faded(ink, presence), isMarked || value != 0);
}

void paintHeadings(const Canvas& canvas) {
    const Layout& layout = canvas.layout;
    const QFont font = pictureFont(19);
    const auto caption = [&](const QRectF& box, const QString& text) {
        drawLabel(canvas.painter, box.adjusted(0, 0, -4, 0), text, font, canvas.theme.muted,
                  Qt::AlignRight | Qt::AlignVCenter);
    };
    caption(layout.columnNumber(layout.columns()), Tr::tr("column"));
    caption(layout.carry(layout.columns()), Tr::tr("carry"));
    for (int column = 0; column < layout.columns(); ++column) {
        canvas.write(layout.columnNumber(column).center(), QString::number(column + 1), 19,
                     canvas.theme.muted);
        if (column > 0)
            paintCarry(canvas, column);
    }
}

/// The letter makes way for its digit, and stays small in the corner. The mark of a lost digit stands there
/// from the start, so that a child can write into the printed box.
void paintPlace(const Canvas& canvas, const QRectF& cell, Place place) {
    const Theme& theme = canvas.theme;
    const QString symbol = placeText(canvas.sum, place);
    if (place.kind == Place::Kind::Digit) {
        canvas.write(cell.center(), symbol, kSymbolSize, theme.text, true);
        return;
    }
    const auto [digit, presence] = canvas.shownAt(place);
    const QColor ink = canvas.inkOf(place);
    const bool isWorm = place.kind == Place::Kind::Worm;
    QPen outline = isWorm ? QPen(theme.muted, 1.5, Qt::DashLine) : QPen(theme.line, 1);
    const Marks* marks = canvas.marksOn(place);
    if (marks != nullptr)
        outline =
            QPen(mixed(outline.color(), canvas.colourOf(*marks), canvas.cause()), 1 + 2 * canvas.cause());
    drawRounded(canvas.painter, tileOf(cell), kTileRadius,
                mixed(theme.sunken, mixed(theme.surface, ink, 0.16), presence), outline);

    const QColor symbolInk =
        isWorm ? faded(theme.muted, 1 - presence) : mixed(theme.text, theme.muted, presence);
    const double aside = isWorm ? 1 : presence;
    canvas.write(cell.center() - QPointF(16, 15) * aside, symbol, std::lerp(kSymbolSize, 16.0, aside),
                 symbolInk, presence < 0.5);
    if (presence > 0) {
        const double size = (digit > 9 ? 27 : kSymbolSize) * (0.6 + 0.4 * presence);
        canvas.write(cell.center() + (isWorm ? QPointF() : QPointF(4, 6)), QString::number(digit), size,
                     faded(ink, presence), true);
    }
}

/// The sign, the brackets and the name of a word. Beside a long form's rules, an equals sign would be out of
/// place.
void paintMarksOfWord(const Canvas& canvas, int row, bool isPlain) {
    const Layout& layout = canvas.layout;
    const Joint& joint = canvas.sum.joints[row];
    const QFont font = pictureFont(static_cast<int>(kSymbolSize));
    const QRectF gutter = layout.gutter(row);
    const QPointF centre(gutter.left() + Layout::kCell / 2, gutter.center().y());
    if (joint.sign == Sign::And)
        canvas.write(centre, Tr::tr("and"), 22, canvas.theme.muted);
    else if (joint.sign != Sign::None && !(canvas.sum.isLong() && joint.sign == Sign::Equals))
        canvas.write(centre, typeset(marksBefore({joint.sign})).trimmed(), kSymbolSize, canvas.theme.muted);
    if (isPlain)
        return;
    const double left =
        layout.cell({row, std::max(static_cast<int>(canvas.sum.word(row).size()), 1) - 1}).left();
    drawLabel(canvas.painter, {gutter.topLeft(), QPointF(left, gutter.bottom())}, QString(joint.opens, u'('),
              font, canvas.theme.text, Qt::AlignRight | Qt::AlignVCenter);
    drawLabel(canvas.painter, layout.margin(row), marksAfter(joint), font, canvas.theme.text,
              Qt::AlignLeft | Qt::AlignVCenter);
    const bool isAbove = canvas.sum.form == Form::Division && row == kDivisor;
    drawLabel(canvas.painter, layout.caption(row),
              isLeftOut(canvas.sum, row) ? Tr::tr("empty for 0") : nameOfWord(canvas.sum, row).caption,
              pictureFont(23), canvas.theme.muted,
              (isAbove ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

void paintRules(const Canvas& canvas) {
    const std::vector<QLineF> rules = canvas.layout.rules();
    canvas.painter.setPen(QPen(canvas.theme.text, 3, Qt::SolidLine, Qt::RoundCap));
    canvas.painter.drawLines(rules.data(), static_cast<int>(rules.size()));
    if (canvas.sum.form != Form::Division)
        return;
    const QPointF top = rules.front().p1();
    const double bottom = canvas.layout.cell({kDividend, 0}).bottom();
    QPainterPath bracket(top);
    bracket.quadTo(top.x() + Layout::kCell / 3, (top.y() + bottom) / 2, top.x(), bottom);
    canvas.painter.strokePath(bracket, canvas.painter.pen());
}

void paintWord(const Canvas& canvas, int row, bool isPlain) {
    const Layout& layout = canvas.layout;
    const Word& word = canvas.sum.word(row);
    if (!layout.shows(row))
        return;
    paintMarksOfWord(canvas, row, isPlain);
    if (word.empty())
        drawRounded(canvas.painter, tileOf(layout.cell({row, 0})), kTileRadius, Qt::NoBrush,
                    QPen(canvas.theme.line, 2, Qt::DotLine));
    for (int column = 0; column < std::ssize(word); ++column)
        paintPlace(canvas, layout.cell({row, column}), *placeInColumn(word, column));
}

void paintTicks(const Canvas& canvas) {
    for (const int column : canvas.picture.after.soundColumns) {
        const double presence = canvas.picture.before.soundColumns.contains(column) ? 1 : canvas.effect();
        const QPointF centre = canvas.layout.tick(column).center() + QPointF(0, 2);
        canvas.painter.setPen(
            QPen(faded(canvas.theme.solved, presence), 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        canvas.painter.drawPolyline(
            QPolygonF({centre + QPointF(-7, 0), centre + QPointF(-2, 5), centre + QPointF(7, -5)}));
    }
}

/// A speech bubble under the lowest marked column.
void paintNote(const Canvas& canvas) {
    const Marks& marks = canvas.picture.marks;
    if (marks.note.isEmpty() || marks.columns.isEmpty())
        return;
    constexpr double kPadding = 28;
    const QRectF strip = canvas.layout.noteStrip();
    int size = canvas.layout.columns() > 16 ? 30 : 23;
    const auto widthAt = [&](int trial) {
        return QFontMetricsF(pictureFont(trial, QFont::DemiBold)).horizontalAdvance(marks.note) + kPadding;
    };
    while (size > 8 && widthAt(size) > strip.width())
        --size;
    const double width = qMax(widthAt(size), Layout::kCell);
    const double x = canvas.layout.band(marks.columns.lowest()).center().x();
    const QRectF bubble(qMax(strip.left(), qMin(x - width / 2, strip.right() - width)), strip.top() + 4,
                        width, strip.height() - 4);

    canvas.painter.save();
    canvas.painter.setOpacity(canvas.painter.opacity() * canvas.cause());
    drawRounded(canvas.painter, bubble, kTileRadius, canvas.markColour());
    canvas.painter.drawPolygon(
        QPolygonF({{x - 10, bubble.top() + 0.5}, {x, bubble.top() - 9}, {x + 10, bubble.top() + 0.5}}));
    drawLabel(canvas.painter, bubble, marks.note, pictureFont(size, QFont::DemiBold), canvas.theme.surface);
    canvas.painter.restore();
}

} // namespace

void paintSum(const Canvas& canvas) {
    const bool isPlain = canvas.sum.isPlain(); // Asked once, as it goes through every word.
    paintBands(canvas);
    if (isPlain)
        paintHeadings(canvas);
    // Of a sum that scrolls, only the words in view are drawn.
    const bool isClipped = canvas.painter.hasClipping();
    const QRectF view = canvas.painter.clipBoundingRect();
    const int last = isClipped ? canvas.layout.rowNear(view.bottomRight()) : canvas.sum.wordCount() - 1;
    for (int row = isClipped ? canvas.layout.rowNear(view.topLeft()) : 0; row <= last; ++row)
        paintWord(canvas, row, isPlain);
    paintRules(canvas);
    paintTicks(canvas);
    paintNote(canvas);
}

} // namespace huisu::cryptarithm
