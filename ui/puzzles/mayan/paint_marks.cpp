#include "ui/puzzles/mayan/paint_marks.h"

#include "core/language/tr.h"
#include "ui/puzzles/mayan/paint_block.h"
#include "ui/widgets/drawing.h"

#include <QPainterPath>

namespace huisu::mayan {

namespace {

/// Draws a glyph, made for a radius of 10, on a disc that stands out from any block.
void drawDisc(QPainter& painter, QPointF centre, double radius, const QColor& colour,
              const QPainterPath& glyph, const Theme& theme) {
    painter.save();
    painter.translate(centre);
    painter.scale(radius / 10, radius / 10);
    painter.setPen(QPen(theme.surface, 22 / radius));
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(), 10, 10);
    painter.strokePath(glyph, QPen(theme.surface, 2.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

QPainterPath strokes(std::initializer_list<QList<QPointF>> lines) {
    QPainterPath path;
    for (const QList<QPointF>& line : lines)
        path.addPolygon(line);
    return path;
}

bool skipsOnlyEqualSwaps(const BoardPicture* picture) {
    return std::ranges::all_of(picture->moveMarks, [picture](const MoveMark& mark) {
        return mark.kind != MoveMark::Kind::Skipped || picture->board.at(mark.move.from(picture->size)) ==
                                                           picture->board.at(mark.move.to(picture->size));
    });
}

} // namespace

QColor colourOf(Tone tone, const Theme& theme) {
    switch (tone) {
    case Tone::Warning: return theme.backtrack;
    case Tone::Cut: return theme.cut;
    case Tone::Solved: return theme.solved;
    case Tone::Accent: break;
    }
    return theme.accent;
}

void drawRing(QPainter& painter, const QRectF& cells, const QColor& colour, double width) {
    drawRounded(painter, cells.adjusted(0.5, 0.5, -0.5, -0.5), kBlockRadius + 2, Qt::NoBrush,
                QPen(colour, width));
}

void drawSign(QPainter& painter, QPointF centre, double radius, Tone tone, const Theme& theme) {
    QPainterPath glyph = strokes({{{0, -5}, {0, 1}}, {{0, 4.9}, {0, 5}}});
    if (tone == Tone::Solved)
        glyph = strokes({{{-4.5, 0.4}, {-1.4, 3.6}, {4.6, -3.2}}});
    else if (tone == Tone::Cut)
        glyph = strokes({{{-3.6, -3.6}, {3.6, 3.6}}, {{3.6, -3.6}, {-3.6, 3.6}}});
    drawDisc(painter, centre, radius, colourOf(tone, theme), glyph, theme);
}

void drawArrow(QPainter& painter, const QRectF& from, const QRectF& to, double radius, const Theme& theme,
               QColor Theme::* colour) {
    const QLineF way(from.center(), to.center());
    const QPainterPath glyph = strokes({{{-5, 0}, {4.6, 0}}, {{0.8, -4.2}, {5, 0}, {0.8, 4.2}}});
    drawDisc(painter, way.center(), radius, theme.*colour, QTransform().rotate(-way.angle()).map(glyph),
             theme);
}

void drawMoveMark(QPainter& painter, const QRectF& from, const QRectF& to, double radius, MoveMark::Kind kind,
                  const Theme& theme) {
    if (kind == MoveMark::Kind::Failed)
        drawSign(painter, QLineF(from.center(), to.center()).center(), radius, Tone::Cut, theme);
    else
        drawArrow(painter, from, to, radius, theme,
                  kind == MoveMark::Kind::Needed ? &Theme::text : &Theme::muted);
}

void drawVeil(QPainter& painter, const QRectF& cell, const Theme& theme) {
    const double unit = cell.width() / 60;
    drawRounded(painter, cell.adjusted(2 * unit, 2 * unit, -2 * unit, -2 * unit), kBlockRadius * unit,
                faded(theme.sunken, 0.6), QPen(theme.muted, qMax(1.0, 1.6 * unit), Qt::DashLine));
}

std::vector<Key> keysOf(const std::vector<const BoardPicture*>& boards) {
    std::vector<Key> keys;
    const auto add = [&](const std::function<bool(const BoardPicture&)>& shows, const Key& key) {
        if (std::ranges::any_of(boards, [&](const BoardPicture* board) { return shows(*board); }))
            keys.push_back(key);
    };
    const auto addArrow = [&](bool back, const QString& meaning) {
        add([&](const BoardPicture& board) { return board.move && board.takesBack == back; },
            {meaning, [back](QPainter& painter, const QRectF& box, const Theme& theme) {
                 drawArrow(painter, box.translated(-1, 0), box.translated(1, 0), 9, theme,
                           back ? &Theme::backtrack : &Theme::accent);
             }});
    };
    const auto addMoveMark = [&](MoveMark::Kind kind, const QString& meaning) {
        add(
            [&](const BoardPicture& board) {
                return std::ranges::count(board.moveMarks, kind, &MoveMark::kind) > 0;
            },
            {meaning, [kind](QPainter& painter, const QRectF& box, const Theme& theme) {
                 drawMoveMark(painter, box.translated(-1, 0), box.translated(1, 0), 9, kind, theme);
             }});
    };
    addArrow(false, Tr::tr("the move"));
    addArrow(true, Tr::tr("the move that is taken back"));
    add([](const BoardPicture& board) { return board.doomed != 0; },
        {Tr::tr("vanishes after the move"), [](QPainter& painter, const QRectF& box, const Theme& theme) {
             drawRounded(painter, box.adjusted(1, 1, -1, -1), 3, theme.muted);
             drawVeil(painter, box, theme);
         }});
    addMoveMark(MoveMark::Kind::Failed, Tr::tr("a move here was tried, and failed"));
    addMoveMark(MoveMark::Kind::Skipped,
                std::ranges::all_of(boards, skipsOnlyEqualSwaps)
                    ? Tr::tr("skipped: another swap of equal blocks gives the same board")
                    : Tr::tr("a move that is skipped as needless"));
    addMoveMark(MoveMark::Kind::Needed, Tr::tr("a step that a colour needs"));
    add([](const BoardPicture& board) { return board.marked != 0; },
        {Tr::tr("the blocks in question"), [](QPainter& painter, const QRectF& box, const Theme& theme) {
             drawRounded(painter, box.adjusted(2, 2, -2, -2), 4, Qt::NoBrush, QPen(theme.cut, 2));
         }});
    return keys;
}

} // namespace huisu::mayan
