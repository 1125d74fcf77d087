#include "ui/board/board_view.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"

#include <QAccessible>
#include <QPaintEvent>
#include <QScrollArea>

namespace huisu {

namespace {

constexpr int kBoardMargin = 6;
bool motionIsReduced = false;

} // namespace

BoardView::BoardView(QWidget* parent) : QWidget(parent) {
    installAccessibleBoards();
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    follow(*new Animator(this));
    keepTranslated(this, [this] { setAccessibleName(tr("Board")); });
}

void BoardView::follow(Animator& animator) {
    if (animator_ != nullptr)
        animator_->disconnect(this);
    animator_ = &animator;
    connect(animator_, &Animator::sceneChanged, this, &BoardView::takeScene);
    connect(animator_, &Animator::moved, this, [this] {
        if (!motionIsReduced)
            update();
    });
    takeScene();
}

void BoardView::takeScene() {
    painter_ = nextPainter_;
    setAccessibleDescription(scene().caption());
    if (const QSize needed = smallestSize(); std::exchange(smallest_, needed) != needed)
        updateGeometry();
    update();
}

QTransform BoardView::pictureTransform() const {
    return picture() != nullptr ? fitInto(painter_->size(*picture()), area()) : QTransform();
}

std::vector<Cell> BoardView::cells() const {
    return picture() != nullptr ? painter_->cells(*picture()) : std::vector<Cell>();
}

std::vector<Key> BoardView::keys() const {
    return picture() != nullptr ? painter_->keys(*scene().phases.back().picture) : std::vector<Key>();
}

int BoardView::widthFor(int height) const {
    const QSizeF natural = picture() != nullptr ? painter_->size(*picture()) : QSizeF(1, 1);
    return qMax(smallest_.width(), qRound(height * natural.width() / natural.height()) + 2 * kBoardMargin);
}

QSize BoardView::smallestSize() const {
    constexpr QSizeF kUsualRoom(560, 480);
    constexpr double kReadableScale = 0.65;
    const QSizeF natural = picture() != nullptr ? painter_->size(*picture()) : QSizeF(0, 0);
    double scale = picture() != nullptr ? painter_->smallestScale() : 0;
    // A picture so tall that it scrolls anyway may as well be large enough to read.
    if (natural.height() * scale > kUsualRoom.height())
        scale = qMax(scale, qMin(kReadableScale, kUsualRoom.width() / natural.width()));
    return (natural * scale).toSize() + QSize(2 * kBoardMargin, 2 * kBoardMargin);
}

bool BoardView::hasReducedMotion() {
    return motionIsReduced;
}

void BoardView::setReducedMotion(bool reduced) {
    motionIsReduced = reduced;
}

void BoardView::setCurrentCell(int index) {
    if (std::exchange(currentCell_, index) != index && hasFocus())
        scrollToCurrentCell();
    if (!QAccessible::isActive() || !hasFocus())
        return;
    QAccessibleEvent event(this, QAccessible::Focus);
    event.setChild(index);
    QAccessible::updateAccessibility(&event);
}

void BoardView::scrollToCurrentCell() {
    auto* scroller =
        parentWidget() != nullptr ? qobject_cast<QScrollArea*>(parentWidget()->parentWidget()) : nullptr;
    const std::vector<Cell> all = cells();
    if (scroller == nullptr || currentCell_ < 0 || currentCell_ >= std::ssize(all))
        return;
    const QPoint centre = pictureTransform().map(all[currentCell_].box.center()).toPoint();
    scroller->ensureVisible(centre.x(), centre.y());
}

void BoardView::paintEvent(QPaintEvent* event) {
    const Theme& theme = Theme::current();
    QPainter target(this);
    if (picture() == nullptr)
        return target.fillRect(rect(), theme.surface);
    // Painters of long pictures skip what lies outside the event's area.
    buffer_.paint(target, event->rect(), [&](QPainter& painter) {
        painter.fillRect(rect(), theme.surface);
        paintScene(painter, area(), *painter_, scene(), progress(), theme);
    });
    target.setRenderHint(QPainter::Antialiasing);
    target.setTransform(pictureTransform(), true);
    paintOverlay(target, theme);
}

const Picture* BoardView::picture() const {
    return painter_ != nullptr && !scene().phases.empty() ? scene().at(progress()).phase->picture.get()
                                                          : nullptr;
}

QRectF BoardView::area() const {
    return QRectF(rect()).adjusted(kBoardMargin, kBoardMargin, -kBoardMargin, -kBoardMargin);
}

} // namespace huisu

#include "moc_board_view.cpp"
