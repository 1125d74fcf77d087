#include "ui/tree/tree_view.h"

#include "core/workspace/watch_session.h"
#include "ui/board/board_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"

#include <QKeyEvent>
#include <QPainter>

namespace huisu {

namespace {

constexpr QPointF kTreeMargin(14, 6);

/// The step that says most about a node: for a leaf, the one that tells why it is one.
StepNumber tellingStep(const TreeItem& item) {
    return item.subtree.firstStep + (item.subtree.verdict.kind == Verdict::Open ? 0 : 1);
}

bool wasVisited(const TreeItem& item) {
    return item.subtree.nodes > 0;
}

} // namespace

TreeView::TreeView(WatchSession& watch, QWidget* parent) : QWidget(parent), watch_(watch) {
    setObjectName("tree");
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(320, 180);
    clock_.setStartValue(0.0);
    clock_.setEndValue(1.0);
    connect(&clock_, &QVariantAnimation::valueChanged, this, [this](const QVariant& time) {
        motion_.time = time.toDouble();
        update();
    });
    connect(&watch, &WatchSession::stepped, this, &TreeView::follow);
    connect(&watch, &WatchSession::savingChanged, this, &TreeView::layOut);
    connect(&watch, &WatchSession::cleared, this, &TreeView::layOut);
    keepTranslated(this, [this] { setAccessibleName(tr("Search tree")); });
}

void TreeView::setScale(double factor) {
    if (std::exchange(scale_, factor) != factor)
        layOut();
}

QTransform TreeView::treeTransform() const {
    return QTransform::fromScale(scale_, scale_)
        .translate(kTreeMargin.x(), kTreeMargin.y())
        .scale(tree_.zoom, tree_.zoom);
}

std::vector<Key> TreeView::keys() const {
    return watch_.snapshot() ? keysOf(tree_) : std::vector<Key>();
}

void TreeView::layOut() {
    const QSizeF room = QSizeF(size()) / scale_ - QSizeF(2 * kTreeMargin.x(), kTreeMargin.y());
    tree_ = watch_.snapshot() ? TreeLayout(*watch_.puzzle(), watch_.snapshot()->tree, room, watch_.saving())
                              : TreeLayout();
    const Question* question = watch_.question();
    options_ = question != nullptr ? optionMarksIn(tree_, *question) : std::vector<OptionMark>();
    unsetCursor();
    if (pointedNode() == nullptr || watch_.isRunning() || question != nullptr)
        pointAt(nullptr);
    update();
    emit laidOut();
}

/// A motion must come to rest before the next step, or the nodes lag and pile up. So a search that races by
/// is shown as it stands.
void TreeView::follow() {
    constexpr double kLongestMotion = 260;
    constexpr double kShortestMotion = 50;
    const StepNumber before = tree_.step.number;
    motion_.from = motion_.placesIn(tree_);
    layOut();
    const bool isNear = tree_.step.number <= before + 1 && before <= tree_.step.number + 1;
    const double untilNextStep = isNear ? 1000 / watch_.pace() : 0;
    const double milliseconds = watch_.isUnderWay() ? qMin(kLongestMotion, untilNextStep) : kLongestMotion;
    clock_.stop();
    motion_.time = 1;
    if (!motion_.from.isEmpty() && !BoardView::hasReducedMotion() && milliseconds >= kShortestMotion) {
        motion_.time = 0;
        clock_.setDuration(qRound(milliseconds));
        clock_.start();
    }
}

void TreeView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter target(this);
    buffer_.paint(target, rect(), [&](QPainter& painter) {
        painter.fillRect(rect(), theme.surface);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(treeTransform(), true);
        paintTree(painter, tree_, theme, motion_);
        paintOptionMarks(painter, options_, theme);
        if (const TreeItem* item = pointedNode())
            drawRounded(painter, item->box().adjusted(-3, -3, 3, 3), 5, Qt::NoBrush, QPen(theme.text, 1.5));
    });
}

void TreeView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void TreeView::mousePressEvent(QMouseEvent* event) {
    if (const OptionMark* mark = optionAt(event->position()))
        return emit answered(mark->option);
    const TreeItem* item = nodeAt(event->position());
    if (item == nullptr || watch_.question() != nullptr)
        return;
    const bool onTriangle = treeTransform().mapRect(item->sign | item->noteBox).contains(event->position());
    if (item->folds() && (onTriangle || event->button() == Qt::RightButton))
        watch_.toggleSubtree(item->subtree.firstStep);
    else
        watch_.go(toStep(tellingStep(*item)));
    pointAt(nullptr);
}

void TreeView::mouseMoveEvent(QMouseEvent* event) {
    setCursor(optionAt(event->position()) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    pointAt(nodeAt(event->position()));
}

void TreeView::leaveEvent(QEvent* /*event*/) {
    pointAt(nullptr);
}

void TreeView::focusOutEvent(QFocusEvent* /*event*/) {
    pointAt(nullptr);
}

void TreeView::keyPressEvent(QKeyEvent* event) {
    const TreeItem* item = pointedNode();
    switch (event->key()) {
    case Qt::Key_Left: return moveCursor({-1, 0});
    case Qt::Key_Right: return moveCursor({1, 0});
    case Qt::Key_Up: return moveCursor({0, -1});
    case Qt::Key_Down: return moveCursor({0, 1});
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (item != nullptr)
            watch_.go(toStep(tellingStep(*item)));
        return;
    case Qt::Key_Plus:
    case Qt::Key_Minus:
        if (item != nullptr && item->folds() && item->hasChildren() == (event->key() == Qt::Key_Minus))
            watch_.toggleSubtree(item->subtree.firstStep);
        return;
    default: QWidget::keyPressEvent(event);
    }
}

void TreeView::pointAt(const TreeItem* item) {
    // The preview of a node would give the answer away.
    if (watch_.question() != nullptr)
        item = nullptr;
    const auto pointed = item != nullptr ? std::optional(item->id) : std::nullopt;
    if (std::exchange(pointed_, pointed) == pointed)
        return;
    update();
    if (item == nullptr)
        return emit pointedAway();
    const QRect box = treeTransform().mapRect(item->box()).toRect();
    setAccessibleDescription(describe(*item, watch_.puzzle()->kind()));
    emit pointedAt(tellingStep(*item), accessibleDescription(), {mapToGlobal(box.topLeft()), box.size()});
}

/// To the nearest node that way, in its own row or in the next.
void TreeView::moveCursor(const QPointF& way) {
    const TreeItem* from = pointedNode() != nullptr ? pointedNode() : tree_.find(&TreeItem::isCurrent);
    if (from == nullptr)
        return;
    const auto holdsFrom = [&](const TreeRow& row) {
        return std::ranges::find(row.items, from->id, &TreeItem::id) != row.items.end();
    };
    const auto index = std::ranges::find_if(tree_.rows, holdsFrom) - tree_.rows.begin() + qRound(way.y());
    const TreeItem* nearest = from;
    double least = qInf();
    for (const TreeItem& item :
         tree_.rows[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(tree_.rows) - 1)].items) {
        const double shift = item.box().center().x() - from->box().center().x();
        if (wasVisited(item) && (way.x() == 0 || shift * way.x() > 0) && std::abs(shift) < least) {
            nearest = &item;
            least = std::abs(shift);
        }
    }
    pointAt(nearest);
}

const TreeItem* TreeView::nodeAt(const QPointF& point) const {
    const QPointF inTree = treeTransform().inverted().map(point);
    return tree_.find([&](const TreeItem& item) {
        return wasVisited(item) && item.box().adjusted(-1, -3, 1, 3).contains(inTree);
    });
}

const OptionMark* TreeView::optionAt(const QPointF& point) const {
    const QPointF inTree = treeTransform().inverted().map(point);
    const auto found = std::ranges::find_if(
        options_, [&](const OptionMark& mark) { return (mark.node | mark.badge).contains(inTree); });
    return found != options_.end() ? &*found : nullptr;
}

const TreeItem* TreeView::pointedNode() const {
    return tree_.find([this](const TreeItem& item) { return item.id == pointed_; });
}

} // namespace huisu

#include "moc_tree_view.cpp"
