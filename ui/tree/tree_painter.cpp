#include "ui/tree/tree_painter.h"

#include "core/language/tr.h"
#include "ui/widgets/drawing.h"

#include <QPainter>
#include <QPainterPath>

namespace huisu {

namespace {

QPointF entryOf(const TreeItem& item) {
    const QRectF& part = item.chip.isEmpty() ? item.sign : item.chip;
    return {part.center().x(), part.top()};
}

QColor triedColour(const Theme& theme) {
    return mixed(theme.sunken, theme.line, 0.8);
}

void drawTriangle(QPainter& painter, const QRectF& box, const QColor& fill, const QPen& outline) {
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawPolygon(QPolygonF({{box.center().x(), box.top()}, box.bottomRight(), box.bottomLeft()}));
}

void paintSign(QPainter& painter, const QRectF& box, TreeMark mark, const Theme& theme) {
    switch (mark) {
    case TreeMark::Failed:
        return drawTriangle(painter, box, mixed(theme.surface, theme.muted, 0.35), QPen(theme.muted, 0));
    case TreeMark::Fruitful:
        return drawTriangle(painter, box, mixed(theme.surface, theme.solved, 0.55), QPen(theme.solved, 1));
    case TreeMark::Pruned:
    case TreeMark::Ghost:
        return drawTriangle(painter, box, faded(theme.cut, 0.08), QPen(theme.cut, 1.3, Qt::DotLine));
    case TreeMark::DeadEnd:
        return drawCross(painter, box.adjusted(1, 1, -1, -1),
                         QPen(theme.cut, box.width() / 5, Qt::SolidLine, Qt::RoundCap));
    case TreeMark::Solution:
        drawRounded(painter, box, box.width() / 2, theme.solved);
        painter.setPen(QPen(theme.surface, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        return painter.drawPolyline(QPolygonF({{-3.5, 0}, {-1, 2.8}, {3.5, -2.6}}).translated(box.center()));
    default: return;
    }
}

/// Tells the triangles of different techniques apart, by the place of each among those that have pruned.
void paintEmblem(QPainter& painter, const QRectF& box, std::ptrdiff_t place, const Theme& theme) {
    const QRectF inside = squareAt(box.center() + QPointF(0, box.height() / 5), box.height() / 3);
    if (place == 1)
        drawRounded(painter, inside, inside.width() / 2, theme.cut);
    else if (place == 2)
        drawTriangle(painter, box, theme.cut, Qt::NoPen);
    else if (place > 2)
        painter.fillRect(place == 3 ? inside.adjusted(-1, 1.5, 1, -1.5) : inside.adjusted(1.5, -2, -1.5, 0),
                         theme.cut);
}

void paintUntried(QPainter& painter, const QRectF& box, const Theme& theme) {
    drawRounded(painter, box, box.height() / 2, theme.surface,
                QPen(theme.muted, 0, box.height() > 12 ? Qt::DashLine : Qt::SolidLine));
}

/// An arrowhead at a point, aimed straight up.
void drawHeadUp(QPainter& painter, const QPointF& tip, const QColor& colour) {
    drawTriangle(painter, {tip - QPointF(6, 1), QSizeF(12, 10)}, colour, Qt::NoPen);
}

/// Bends smoothly out of a trunk, since a sharp fork looks like a node. A hairline through a few points is
/// many times quicker to draw than a curve.
QPolygonF branchFrom(const QLineF& trunk, const QPointF& to) {
    if (trunk.dy() < 4)
        return {{trunk.p1(), to}};
    const QPointF start = trunk.p2() - QPointF(0, 4);
    const QPointF pull(start.x(), std::lerp(start.y(), to.y(), 0.6));
    QPolygonF points{{trunk.p1()}};
    for (const double t : {0.0, 0.1, 0.2, 0.35, 0.5, 0.7, 1.0})
        points << (1 - t) * (1 - t) * start + 2 * t * (1 - t) * pull + t * t * to;
    return points;
}

class TreeDrawing {
public:
    TreeDrawing(QPainter& painter, const TreeLayout& layout, const Theme& theme, const TreeMotion& motion)
        : painter_(painter),
          layout_(layout),
          theme_(theme),
          motion_(motion),
          places_(motion.placesIn(layout)) {}

    void draw() {
        for (const TreeRow& row : layout_.rows) {
            drawTitle(row);
            // Edges fan out only below all that the row holds, so that they cross no label.
            double reach = 0;
            for (const TreeItem& item : row.items)
                reach = qMax(reach, item.box().bottom() - row.top);
            for (const TreeItem& item : row.items) {
                const QPointF place = places_[item.id];
                trunks_[item.id] = {place + QPointF(0, item.chip.height()),
                                    {place.x(), place.y() - entryOf(item).y() + row.top + reach}};
            }
        }
        for (const bool path : {false, true}) {
            for (const TreeRow& row : layout_.rows) {
                for (const TreeItem& item : row.items) {
                    if (item.onPath == path && row.firstDepth > 0)
                        drawEdge(item);
                }
            }
        }
        for (const TreeRow& row : layout_.rows) {
            for (const TreeItem& item : row.items)
                drawItem(item);
        }
    }

private:
    [[nodiscard]] bool isLeaving(const TreeItem& item) const {
        return item.isCurrent && layout_.step.kind == StepKind::Backtrack;
    }

    [[nodiscard]] QColor pathColour(const TreeItem& item) const {
        if (isLeaving(item))
            return theme_.backtrack;
        if (layout_.step.kind == StepKind::End)
            return item.subtree.solutions > 0 ? theme_.solved : theme_.muted;
        if (item.mark == TreeMark::Solution)
            return theme_.solved;
        return item.hasChildren() ? theme_.accent : theme_.cut;
    }

    void drawTitle(const TreeRow& row) {
        const bool isActive = row.firstDepth == layout_.step.depth;
        const Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
        drawLabel(painter_, {0, row.top, layout_.gutter, 20}, row.title, TreeLayout::labelFont(row.isTall()),
                  isActive ? theme_.text : theme_.muted, left);
        if (row.isTall())
            drawLabel(painter_, {0, row.top + 18, layout_.gutter, 16}, row.subtitle, TreeLayout::noteFont(),
                      theme_.muted, left);
        drawLabel(painter_, {0, row.top + 33, layout_.gutter, 16}, row.pictured(), TreeLayout::noteFont(),
                  theme_.accent, left);
    }

    void drawEdge(const TreeItem& item) {
        const QLineF trunk = trunks_[item.parent];
        const QPointF from = trunk.p2();
        const QPointF to = places_[item.id];
        if (!item.onPath) {

            const bool isUntried = item.mark == TreeMark::Untried;
            const QColor solid = item.mark == TreeMark::Ghost ? theme_.cut : theme_.faint();
            painter_.setPen(QPen(isUntried ? mixed(theme_.line, theme_.faint(), 0.4) : solid, 0,
                                 item.mark == TreeMark::Ghost ? Qt::DotLine : Qt::SolidLine));
            return painter_.drawPolyline(branchFrom(trunk, to));
        }
        const double middle = (from.y() + to.y()) / 2;
        QPainterPath curve(trunk.p1());
        curve.lineTo(from);
        curve.cubicTo({from.x(), middle + 3}, {to.x(), middle - 3}, to);
        painter_.strokePath(
            curve,
            QPen(isLeaving(item) || layout_.step.kind == StepKind::End ? pathColour(item) : theme_.accent,
                 2.6));
        if (isLeaving(item))
            drawHeadUp(painter_, trunk.p1(), theme_.backtrack);
    }

    void drawItem(const TreeItem& item) {
        painter_.save();
        painter_.translate(places_[item.id] - entryOf(item));
        if (!motion_.from.contains(item.id))
            painter_.setOpacity(motion_.time);
        drawChip(item);
        if (!item.sign.isEmpty())
            paintSign(painter_, item.sign, item.mark, theme_);
        if (const auto& pruners = layout_.census.pruners;
            (item.mark == TreeMark::Pruned || item.mark == TreeMark::Ghost) && !item.sign.isEmpty())
            paintEmblem(painter_, item.sign,
                        std::ranges::find(pruners, item.subtree.verdict.technique, &Census::Pruner::id) -
                            pruners.begin(),
                        theme_);
        if (!item.note.isEmpty())
            drawLabel(painter_, item.noteBox, item.note, TreeLayout::noteFont(),
                      item.mark == TreeMark::Ghost ? theme_.cut : theme_.muted);
        painter_.restore();
    }

    void drawChip(const TreeItem& item) {
        if (item.chip.isEmpty())
            return;
        const double radius = item.thumbnail ? 5 : item.chip.height() / 2;
        if (item.onPath) {
            const QColor colour = pathColour(item);
            drawRounded(painter_, item.chip, radius, mixed(theme_.surface, colour, 0.12),
                        QPen(colour, item.isCurrent ? 2.4 : 1.4));
        } else if (item.mark == TreeMark::Untried) {
            paintUntried(painter_, item.chip, theme_);
        } else {
            drawRounded(painter_, item.chip, radius,
                        item.label.isEmpty() ? theme_.muted : triedColour(theme_));
        }
        if (item.thumbnail)
            layout_.painter->paintThumbnail(painter_, *item.thumbnail, item.chip.adjusted(3, 3, -3, -3));
        if (!item.label.isEmpty())
            drawLabel(painter_, item.labelBox, item.label, TreeLayout::labelFont(item.onPath),
                      item.mark == TreeMark::Untried ? theme_.muted : theme_.text);
    }

    QPainter& painter_;
    const TreeLayout& layout_;
    const Theme& theme_;
    const TreeMotion& motion_;
    QHash<TreeItem::Id, QPointF> places_;
    QHash<TreeItem::Id, QLineF> trunks_;
};

Key signKey(TreeMark mark, const QString& meaning) {
    return {meaning, [mark](QPainter& painter, const QRectF& box, const Theme& theme) {
                paintSign(painter, squareAt(box.center(), mark == TreeMark::DeadEnd ? 11 : 15), mark, theme);
            }};
}

Key prunerKey(const Census::Pruner& pruner, std::ptrdiff_t place) {
    return {Tr::tr("pruned (ruled out early) by “%1”: %2 time(s)", nullptr, pruner.nodes == 1 ? 1 : 2)
                .arg(pruner.title, fullCount(pruner.nodes)),
            [place](QPainter& painter, const QRectF& box, const Theme& theme) {
                paintSign(painter, squareAt(box.center(), 15), TreeMark::Pruned, theme);
                paintEmblem(painter, squareAt(box.center(), 15), place, theme);
            }};
}

Key pathKey(bool leaving) {
    return {leaving ? Tr::tr("being taken back") : Tr::tr("current path"),
            [leaving](QPainter& painter, const QRectF& box, const Theme& theme) {
                const QColor colour = leaving ? theme.backtrack : theme.accent;
                painter.fillRect(QRectF(box.center().x() - 1.3, box.top() + 3, 2.6, box.height() - 4),
                                 colour);
                if (leaving)
                    drawHeadUp(painter, {box.center().x(), box.top() + 1}, colour);
            }};
}

} // namespace

QHash<TreeItem::Id, QPointF> TreeMotion::placesIn(const TreeLayout& layout) const {
    const double share = eased(time);
    QHash<TreeItem::Id, QPointF> places;
    for (const TreeRow& row : layout.rows) {
        for (const TreeItem& item : row.items) {
            // What is new grows out of its parent.
            const QPointF start = from.value(item.id, from.value(item.parent, entryOf(item)));
            places[item.id] = start + (entryOf(item) - start) * share;
        }
    }
    return places;
}

void paintTree(QPainter& painter, const TreeLayout& layout, const Theme& theme, const TreeMotion& motion) {
    TreeDrawing(painter, layout, theme, motion).draw();
}

std::vector<Key> keysOf(const TreeLayout& layout) {
    const Census& census = layout.census;
    const auto shows = [&](TreeMark mark) {
        return layout.find([mark](const TreeItem& item) { return item.mark == mark; }) != nullptr;
    };
    std::vector<Key> keys;
    const auto add = [&](bool wanted, const Key& key) {
        if (wanted)
            keys.push_back(key);
    };
    add(layout.step.kind != StepKind::End && layout.step.depth > 0, pathKey(false));
    add(layout.step.kind == StepKind::Backtrack, pathKey(true));
    const bool hasDots = layout.find([](const TreeItem& item) {
        return item.mark == TreeMark::Untried && item.label.isEmpty();
    }) != nullptr;
    add(shows(TreeMark::Untried),
        {Tr::tr("not tried yet"),
         [side = hasDots ? 9 : 14](QPainter& painter, const QRectF& box, const Theme& theme) {
             paintUntried(painter, squareAt(box.center(), side), theme);
         }});
    const auto showsTried = [&](bool labelled) {
        return layout.find([labelled](const TreeItem& item) {
            return !item.onPath && item.subtree.nodes > 0 && !item.chip.isEmpty() &&
                   item.label.isEmpty() != labelled;
        }) != nullptr;
    };
    add(showsTried(true) || showsTried(false),
        {Tr::tr("tried before"),
         [isDot = showsTried(false)](QPainter& painter, const QRectF& box, const Theme& theme) {
             drawRounded(painter, squareAt(box.center(), isDot ? 9 : 17), 9,
                         isDot ? theme.muted : triedColour(theme));
         }});
    add(layout.step.kind == StepKind::Cut,
        {Tr::tr("stops here"), [](QPainter& painter, const QRectF& box, const Theme& theme) {
             drawRounded(painter, squareAt(box.center(), 14), 7, faded(theme.cut, 0.12), QPen(theme.cut, 2));
         }});
    add(shows(TreeMark::Fold), {Tr::tr("each level down is one more choice")});
    add(shows(TreeMark::Failed), signKey(TreeMark::Failed, Tr::tr("failed branch (positions tried in it)")));
    add(shows(TreeMark::Fruitful),
        signKey(TreeMark::Fruitful, Tr::tr("branch with solutions (positions in it)")));
    add(census.deadEnds > 0,
        signKey(TreeMark::DeadEnd, Tr::tr("dead ends so far: %1").arg(fullCount(census.deadEnds))));
    for (std::ptrdiff_t place = 0; place < std::ssize(census.pruners); ++place)
        keys.push_back(prunerKey(census.pruners[place], place));
    add(census.solutions > 0,
        signKey(TreeMark::Solution, Tr::tr("solutions so far: %1").arg(fullCount(census.solutions))));

    add(census.skipped > 0,
        {census.skippers.size() == 1
             ? Tr::tr("choices left out by “%1”: %2").arg(census.skippers.front(), fullCount(census.skipped))
             : Tr::tr("choices left out by the techniques: %1").arg(fullCount(census.skipped))});
    return keys;
}

QString describe(const TreeItem& item, const Kind& kind) {
    const QString size = fullCount(item.subtree.nodes);
    if (item.count > 1)
        return Tr::tr("%1 choices, with %2 positions in all").arg(item.count).arg(size);
    const QString& choice = item.words.phrase;
    switch (item.mark) {
    case TreeMark::DeadEnd: return Tr::tr("%1: a dead end").arg(choice);
    case TreeMark::Pruned:
        return Tr::tr("%1: pruned by “%2”")
            .arg(choice, kind.techniques()[item.subtree.verdict.technique].title);
    case TreeMark::Solution: return Tr::tr("%1: a solution").arg(choice);
    default: break;
    }
    if (item.onPath)
        return Tr::tr("%1: on the current path. Positions so far: %2").arg(choice, size);
    return Tr::tr("%1: finished. Positions: %2. A right click opens or closes it.").arg(choice, size);
}

} // namespace huisu
