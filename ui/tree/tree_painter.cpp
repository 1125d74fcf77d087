#include "ui/tree/tree_painter.h"

#include "core/contract/puzzle.h"
#include "ui/widgets/drawing.h"

#include <QPainterPath>

#include <cmath>
#include <ranges>

namespace huisu {

namespace {

constexpr double kNodeHeight = 20;
constexpr double kRowPitch = 24;
constexpr double kColumnGap = 12;
constexpr double kHandleWidth = 34;
constexpr int kLabelSize = 11;

} // namespace

TreePicture::TreePicture(PuzzlePtr puzzle, const Snapshot& snapshot)
    : puzzle_(std::move(puzzle)), step_(snapshot.step), nodes_(layOutTree(snapshot.tree)) {
    // In steps, so that the columns hold still while labels come and go.
    constexpr double kWidthStep = 8;
    const QFontMetricsF metrics(pictureFont(kLabelSize));
    QString longest = "000";
    for (const PlacedNode& node : nodes_) {
        if (const QString label = labelOf(node); node.depth > 0 && label.size() > longest.size())
            longest = label;
    }
    nodeWidth_ = std::ceil((metrics.horizontalAdvance(longest) + kHandleWidth + 8) / kWidthStep) * kWidthStep;
}

QRectF TreePicture::boxOf(const PlacedNode& node) const {
    return {node.depth * (nodeWidth_ + kColumnGap), node.row * kRowPitch, nodeWidth_, kNodeHeight};
}

QRectF TreePicture::handleOf(const PlacedNode& node) const {
    return boxOf(node).adjusted(nodeWidth_ - kHandleWidth, 0, 0, 0);
}

QRectF TreePicture::bounds() const {
    QRectF all;
    for (const PlacedNode& node : nodes_)
        all |= boxOf(node);
    return all;
}

Fate TreePicture::fateOf(const PlacedNode& node) const {
    const bool justEntered = &node == &current() && step_.kind <= StepKind::Try;
    if (!justEntered && node.subtree.verdict.kind == Verdict::Cut)
        return Fate::Cut;
    if (!justEntered && node.subtree.verdict.kind == Verdict::Solved)
        return Fate::Solved;
    if (node.onPath && step_.kind != StepKind::End)
        return Fate::OnPath;
    return node.subtree.solutions > 0 ? Fate::Solved : Fate::Exhausted;
}

QString TreePicture::labelOf(const PlacedNode& node) const {
    return node.depth == 0 ? tr("Start") : puzzle_->label(node.subtree.choice);
}

QString TreePicture::describe(const PlacedNode& node) const {
    const QString label = labelOf(node);
    const QString size = fullCount(node.subtree.nodes);
    const TechniqueId technique = node.subtree.verdict.technique;
    switch (fateOf(node)) {
    case Fate::OnPath: return tr("%1: on the current path. Nodes so far: %2").arg(label, size);
    case Fate::Exhausted: return tr("%1: exhausted. Nodes: %2").arg(label, size);
    case Fate::Solved:
        return node.subtree.nodes == 1 ? tr("%1: a solution").arg(label)
                                       : tr("%1: leads to a solution. Nodes: %2").arg(label, size);
    case Fate::Cut: break;
    }
    if (technique == kByTheRules)
        return tr("%1: a dead end by the rules").arg(label);
    return tr("%1: cut by technique %2, %3")
        .arg(label, QString::number(technique + 1), puzzle_->kind().techniques()[technique].title);
}

void TreePicture::paint(QPainter& painter, const QRectF& visible, const Theme& theme) const {
    // From the last node back, so that the current path is drawn over the rest.
    for (const PlacedNode& node : std::views::reverse(nodes_)) {
        if (node.parent >= 0 && visible.intersects(boxOf(node) | boxOf(nodes_[node.parent])))
            paintEdge(painter, node, theme);
    }
    for (const PlacedNode& node : nodes_) {
        if (visible.intersects(boxOf(node)))
            paintNode(painter, node, theme);
    }
}

void TreePicture::paintEdge(QPainter& painter, const PlacedNode& node, const Theme& theme) const {
    const QRectF box = boxOf(node);
    const QPointF from(box.left() - kColumnGap, boxOf(nodes_[node.parent]).center().y());
    const QPointF to(box.left(), box.center().y());
    const double bus = (from.x() + to.x()) / 2;
    const double thickness = node.onPath ? 3 : 1.2;
    const QColor pathColour = step_.kind == StepKind::End ? theme.solved : theme.accent;
    const QColor colour = node.onPath ? pathColour : mixed(theme.line, theme.muted, 0.4);
    // Rectangles are several times quicker to draw than stroked lines.
    painter.fillRect(QRectF(from.x(), from.y() - thickness / 2, bus - from.x(), thickness), colour);
    painter.fillRect(QRectF(bus - thickness / 2, to.y(), thickness, from.y() - to.y()), colour);
    painter.fillRect(QRectF(bus - thickness / 2, to.y() - thickness / 2, to.x() - bus + 2, thickness),
                     colour);
}

QColor TreePicture::colourOf(Fate fate, const Theme& theme) {
    return std::array{theme.accent, theme.cut, theme.muted, theme.solved}[static_cast<std::size_t>(fate)];
}

void TreePicture::paintShape(QPainter& painter, const QRectF& box, Fate fate, const QColor& fill,
                             const Theme& theme) {
    const QPen outline(mixed(theme.surface, colourOf(fate, theme), fate == Fate::Exhausted ? 0.5 : 0.85), 1);
    if (fate == Fate::OnPath || fate == Fate::Exhausted)
        return drawRounded(painter, box, fate == Fate::OnPath ? box.height() / 2 : 2, fill, outline);
    // A cut ends in a notch, as if snipped; a solution points onwards.
    const double point = box.height() * 0.3;
    const double corner = box.right() - (fate == Fate::Cut ? 0 : point);
    const double middle = box.right() - (fate == Fate::Cut ? point : 0);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawPolygon(QPolygonF({box.topLeft(),
                                   {corner, box.top()},
                                   {middle, box.center().y()},
                                   {corner, box.bottom()},
                                   box.bottomLeft()}));
}

void TreePicture::paintNode(QPainter& painter, const PlacedNode& node, const Theme& theme) const {
    const Fate fate = fateOf(node);
    const bool isCurrent = &node == &current();
    const QColor colour =
        isCurrent && step_.kind == StepKind::Backtrack ? theme.backtrack : colourOf(fate, theme);
    const QRectF box = boxOf(node);
    paintShape(painter, box, fate, isCurrent ? colour : mixed(theme.surface, colour, 0.12), theme);
    const QColor ink = isCurrent ? theme.surface : theme.text;
    drawLabel(painter, box.adjusted(7, 0, 0, 0), labelOf(node), pictureFont(kLabelSize), ink,
              Qt::AlignVCenter);

    const QRectF note = handleOf(node).adjusted(0, 0, -8, 0);
    const Qt::Alignment right = Qt::AlignRight | Qt::AlignVCenter;
    const QColor noteInk = isCurrent ? ink : colour;
    const TechniqueId technique = node.subtree.verdict.technique;
    if (node.folds())
        paintHandle(painter, node, theme);
    else if (fate == Fate::Cut)
        drawLabel(painter, note, technique == kByTheRules ? "×" : QString("#%1").arg(technique + 1),
                  pictureFont(10, QFont::Bold), noteInk, right);
    else if (node.subtree.nodes > 1)
        drawLabel(painter, note, shortCount(node.subtree.nodes), pictureFont(10), noteInk, right);
}

void TreePicture::paintHandle(QPainter& painter, const PlacedNode& node, const Theme& theme) const {
    // The larger a collapsed subtree, the darker its badge.
    constexpr double kDarkestAtDigits = 6;
    const double weight = qMin(1.0, std::log10(static_cast<double>(node.subtree.nodes)) / kDarkestAtDigits);
    const double shade = node.collapsed ? 0.2 + 0.8 * weight : 0.12;
    const QRectF badge = handleOf(node).adjusted(0, 2.5, -2.5, -2.5);
    drawRounded(painter, badge, 3, mixed(theme.surface, colourOf(fateOf(node), theme), shade));
    drawLabel(painter, badge, node.collapsed ? shortCount(node.subtree.nodes) : "−",
              pictureFont(10, QFont::DemiBold), shade > 0.6 ? theme.surface : theme.text);
}

} // namespace huisu
