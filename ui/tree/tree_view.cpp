#include "ui/tree/tree_view.h"

#include "core/workspace/watch_session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace huisu {

namespace {

constexpr double kTreeMargin = 10;
constexpr double kLeastZoom = 0.1;
constexpr double kMostZoom = 4;

/// The step that says most about a node: for a leaf, the one that tells why it is one.
StepNumber tellingStep(const PlacedNode& node) {
    return node.subtree.firstStep + (node.subtree.verdict.kind == Verdict::Open ? 0 : 1);
}

} // namespace

TreeView::TreeView(WatchSession& watch, QWidget* parent) : QWidget(parent), watch_(watch) {
    setObjectName("tree");
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 80);
    connect(&watch, &WatchSession::stepped, this, &TreeView::rebuild);
    connect(&watch, &WatchSession::cleared, this, [this] {
        pointAt(nullptr);
        setFollowing(true);
        rebuild();
    });
    keepTranslated(this, [this] { setAccessibleName(tr("Search tree")); });
}

void TreeView::setFollowing(bool following) {
    if (std::exchange(following_, following) != following)
        emit followingChanged(following);
    follow();
}

void TreeView::zoomBy(double factor) {
    zoomAround(QRectF(rect()).center(), factor);
}

void TreeView::fit() {
    if (picture_.nodes().empty())
        return;
    setFollowing(false);
    const QRectF all = picture_.bounds().adjusted(-kTreeMargin, -kTreeMargin, kTreeMargin, kTreeMargin);
    zoom_ = std::clamp(qMin(width() / all.width(), height() / all.height()), kLeastZoom, 1.5);
    zoomChosen_ = true;
    origin_ = QRectF(rect()).center() - all.center() * zoom_;
    update();
}

QTransform TreeView::pictureTransform() const {
    return QTransform::fromTranslate(qRound(origin_.x()), qRound(origin_.y())).scale(zoom_, zoom_);
}

void TreeView::rebuild() {
    picture_ = watch_.snapshot() ? TreePicture(watch_.puzzle(), *watch_.snapshot()) : TreePicture();
    if (pointedNode() == nullptr || (watch_.isRunning() && following_))
        pointAt(nullptr);
    follow();
}

/// The path runs along the bottom, and slides left only when its end would be out of view.
void TreeView::follow() {
    if (following_ && !picture_.nodes().empty()) {
        const QRectF current = picture_.boxOf(picture_.current());
        const double rightmost = qMin(picture_.bounds().right(), current.right() + current.width() * 1.25);
        const double lowest = width() - kTreeMargin - rightmost * zoom_;
        origin_.setX(qMin(kTreeMargin, lowest));
        origin_.setY(height() - kTreeMargin - current.bottom() * zoom_);
    }
    update();
}

void TreeView::zoomAround(const QPointF& point, double factor) {
    const double zoom = std::clamp(zoom_ * factor, kLeastZoom, kMostZoom);
    origin_ = point - (point - origin_) * (zoom / zoom_);
    zoom_ = zoom;
    zoomChosen_ = true;
    follow();
}

void TreeView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.surface);
    if (picture_.nodes().empty()) {
        painter.setPen(theme.muted);
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("The search tree grows here as you watch."));
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(pictureTransform());
    picture_.paint(painter, pictureTransform().inverted().mapRect(QRectF(rect())), theme);
    if (const PlacedNode* node = pointedNode())
        drawRounded(painter, picture_.boxOf(*node).adjusted(-2, -2, 2, 2), 4, Qt::NoBrush,
                    QPen(theme.text, 1.5));
}

void TreeView::resizeEvent(QResizeEvent* /*event*/) {
    // Until the user chooses a zoom, a wider panel gets larger nodes.
    constexpr double kUsualWidth = 440;
    if (!zoomChosen_)
        zoom_ = std::clamp(width() / kUsualWidth, 1.0, 2.0);
    follow();
}

void TreeView::mousePressEvent(QMouseEvent* event) {
    lastMouse_ = event->position();
    dragged_ = false;
}

void TreeView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton)
        return pointAt(nodeAt(event->position()));
    const QPointF shift = event->position() - lastMouse_;
    if (!dragged_ && shift.manhattanLength() < QApplication::startDragDistance())
        return;
    dragged_ = true;
    lastMouse_ = event->position();
    origin_ += shift;
    pointAt(nullptr);
    setFollowing(false);
}

void TreeView::mouseReleaseEvent(QMouseEvent* event) {
    const PlacedNode* node = dragged_ ? nullptr : nodeAt(event->position());
    if (node == nullptr)
        return;
    if (node->folds() && pictureTransform().mapRect(picture_.handleOf(*node)).contains(event->position()))
        watch_.toggleSubtree(node->subtree.firstStep);
    else
        goTo(*node);
    pointAt(nullptr);
}

void TreeView::wheelEvent(QWheelEvent* event) {
    constexpr double kUnitsPerDoubling = 600;
    zoomAround(event->position(), std::exp2(event->angleDelta().y() / kUnitsPerDoubling));
}

void TreeView::leaveEvent(QEvent* /*event*/) {
    pointAt(nullptr);
}

void TreeView::focusOutEvent(QFocusEvent* /*event*/) {
    pointAt(nullptr);
}

void TreeView::keyPressEvent(QKeyEvent* event) {
    const PlacedNode* node = pointedNode();
    switch (event->key()) {
    case Qt::Key_Left: return moveCursor(-1, 0);
    case Qt::Key_Right: return moveCursor(1, 0);
    case Qt::Key_Up: return moveCursor(0, -1);
    case Qt::Key_Down: return moveCursor(0, 1);
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (node != nullptr)
            goTo(*node);
        return;
    case Qt::Key_Plus:
    case Qt::Key_Minus:
        if (node != nullptr && node->folds() && node->collapsed == (event->key() == Qt::Key_Plus))
            watch_.toggleSubtree(node->subtree.firstStep);
        return;
    default: QWidget::keyPressEvent(event);
    }
}

void TreeView::pointAt(const PlacedNode* node) {
    const auto pointed = node != nullptr ? std::optional(node->subtree.firstStep) : std::nullopt;
    if (std::exchange(pointed_, pointed) == pointed)
        return;
    update();
    if (node == nullptr) {
        emit pointedAway();
        return;
    }
    const QRect box = pictureTransform().mapRect(picture_.boxOf(*node)).toRect();
    setAccessibleDescription(picture_.describe(*node));
    emit pointedAt(tellingStep(*node), accessibleDescription(), {mapToGlobal(box.topLeft()), box.size()});
}

void TreeView::moveCursor(int depthChange, int rowChange) {
    if (picture_.nodes().empty())
        return;
    const PlacedNode& from = pointedNode() != nullptr ? *pointedNode() : picture_.current();
    const PlacedNode* nearest = &from;
    for (const PlacedNode& node : picture_.nodes()) {
        const int rise = node.row - from.row;
        const bool liesThatWay =
            node.depth == from.depth + depthChange && (rowChange == 0 || rise * rowChange > 0);
        if (liesThatWay && (nearest == &from || std::abs(rise) < std::abs(nearest->row - from.row)))
            nearest = &node;
    }
    if (const QRectF box = pictureTransform().mapRect(picture_.boxOf(*nearest));
        !QRectF(rect()).contains(box)) {
        setFollowing(false);
        origin_ += QRectF(rect()).center() - box.center();
    }
    pointAt(nearest);
}

void TreeView::goTo(const PlacedNode& node) {
    watch_.go(toStep(tellingStep(node)));
    setFollowing(true);
}

const PlacedNode* TreeView::nodeAt(const QPointF& point) const {
    const QPointF inPicture = pictureTransform().inverted().map(point);
    const auto found = std::ranges::find_if(
        picture_.nodes(), [&](const PlacedNode& node) { return picture_.boxOf(node).contains(inPicture); });
    return found != picture_.nodes().end() ? &*found : nullptr;
}

const PlacedNode* TreeView::pointedNode() const {
    const auto found = std::ranges::find_if(
        picture_.nodes(), [&](const PlacedNode& node) { return node.subtree.firstStep == pointed_; });
    return found != picture_.nodes().end() ? &*found : nullptr;
}

} // namespace huisu

#include "moc_tree_view.cpp"
