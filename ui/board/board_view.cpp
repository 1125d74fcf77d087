#include "ui/board/board_view.h"

#include "ui/board/accessible_board.h"
#include "ui/board/drawing.h"
#include "ui/board/language.h"

#include <QAccessible>
#include <QPaintEvent>
#include <QScrollArea>

namespace huisu {

namespace {

constexpr int kBoardMargin = 12;
constexpr double kMillisecondsByHand = 220;
bool motionIsReduced = false;

} // namespace

BoardView::BoardView(QWidget* parent) : QWidget(parent) {
    installAccessibleBoards();
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    connect(&animation_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        if (!isAnimating() || motionIsReduced)
            return;
        progress_ = value.toDouble();
        update();
    });
    connect(&animation_, &QVariantAnimation::finished, this, [this] {
        progress_ = 1;
        update();
        emit animationFinished();
    });
    keepTranslated(this, [this] { setAccessibleName(tr("Board")); });
}

void BoardView::setPainter(const Painter& painter) {
    showScene({});
    painter_ = &painter;
}

void BoardView::showScene(const Scene& scene) {
    animation_.stop();
    const QSize before = minimumSizeHint();
    scene_ = scene;
    progress_ = 1;
    setAccessibleDescription(scene.sentence);
    if (minimumSizeHint() != before)
        updateGeometry();
    update();
}

void BoardView::playScene(const Scene& scene, std::optional<int> milliseconds) {
    showScene(scene);
    progress_ = motionIsReduced ? 1 : 0;
    animation_.setDuration(qMax(1, milliseconds.value_or(qRound(scene.length() * kMillisecondsByHand))));
    animation_.start();
}

QTransform BoardView::pictureTransform() const {
    return picture() != nullptr ? fitInto(painter_->size(*picture()), area()) : QTransform();
}

std::vector<Cell> BoardView::cells() const {
    return picture() != nullptr ? painter_->cells(*picture()) : std::vector<Cell>();
}

QSize BoardView::minimumSizeHint() const {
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
    // Painters of long pictures skip what lies outside the clip.
    target.setClipRect(event->rect());
    target.fillRect(rect(), theme.surface);
    if (picture() == nullptr)
        return;
    paintScene(target, area(), *painter_, scene_, progress_, theme);
    target.setRenderHint(QPainter::Antialiasing);
    target.setTransform(pictureTransform(), true);
    paintOverlay(target, theme);
}

const Picture* BoardView::picture() const {
    return painter_ != nullptr && !scene_.phases.empty() ? scene_.at(progress_).phase->picture.get()
                                                         : nullptr;
}

QRectF BoardView::area() const {
    return QRectF(rect()).adjusted(kBoardMargin, kBoardMargin, -kBoardMargin, -kBoardMargin);
}

} // namespace huisu

#include "moc_board_view.cpp"
