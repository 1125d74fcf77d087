#include "ui/puzzles/mayan/play_board.h"

#include "ui/puzzles/mayan/cursor.h"
#include "ui/puzzles/mayan/layout.h"
#include "ui/puzzles/mayan/mayan.h"
#include "ui/puzzles/mayan/paint_marks.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>

namespace huisu::mayan {

DragBoard::DragBoard(QWidget* parent) : PlayBoard(parent) {
    setPainter(BoardPainter::instance());
    setMouseTracking(true);
    keepTranslated(this, [this] { setAccessibleName(tr("Mayan board to play on")); });
}

void DragBoard::setGame(const GamePtr& game) {
    game_ = std::dynamic_pointer_cast<const MayanGame>(game);
    picked_.reset();
    grip_.reset();
    moveCursor(cursor_);
}

void DragBoard::followHint(const Picture& hint) {
    // The arrows of a picked block would pass for the hint.
    picked_.reset();
    update();
    if (const auto& shown = dynamic_cast<const BoardPicture&>(hint); countOf(shown.marked) == 1)
        moveCursor({shown.size.columnOf(firstOf(shown.marked)), shown.size.rowOf(firstOf(shown.marked))});
}

void DragBoard::mousePressEvent(QMouseEvent* event) {
    const QPointF point = toPicture(event->position());
    const std::optional<QPoint> place = Layout(game_->level().size).placeAt(point);
    if (event->button() != Qt::LeftButton || !place)
        return;
    showsCursor_ = false;
    moveCursor(*place);
    if (picked_ && drag(*picked_, *place - *picked_))
        return;
    togglePick(*place);
    if (canPick(*place))
        grip_ = {*place, point};
}

void DragBoard::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = toPicture(event->position());
    if (!grip_) {
        const std::optional<QPoint> place = Layout(game_->level().size).placeAt(point);
        setCursor(place && canPick(*place) ? Qt::OpenHandCursor : Qt::ArrowCursor);
        return;
    }
    const QPointF pull = (point - grip_->second) / Layout::kCell;
    if (qAbs(pull.x()) >= qMax(0.5, qAbs(pull.y())))
        drag(grip_->first, {pull.x() > 0 ? 1 : -1, 0});
    else if (qAbs(pull.y()) >= 0.5)
        drag(grip_->first, {0, pull.y() > 0 ? -1 : 1});
}

void DragBoard::mouseReleaseEvent(QMouseEvent* /*event*/) {
    grip_.reset();
}

void DragBoard::keyPressEvent(QKeyEvent* event) {
    const int key = isCommandKey(*event) ? 0 : event->key();
    if (const QPoint step = stepOfKey(key); !step.isNull()) {
        if (picked_ || event->modifiers().testFlag(Qt::ShiftModifier))
            drag(cursor_, step);
        else
            moveCursor(cursor_ + step);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || (key == Qt::Key_Escape && picked_)) {
        togglePick(cursor_);
    } else {
        PlayBoard::keyPressEvent(event);
        return;
    }
    showsCursor_ = true;
    update();
}

void DragBoard::paintOverlay(QPainter& painter, const Theme& theme) {
    const Layout layout(game_->level().size);
    if (picked_) {
        drawRing(painter, layout.box(*picked_), theme.accent);
        for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
            if (afterDrag(*picked_, step))
                drawArrow(painter, layout.box(*picked_), layout.box(*picked_ + step), 10, theme);
        }
    } else if (hasFocus() && showsCursor_) {
        drawRing(painter, layout.box(cursor_), theme.text);
    }
}

bool DragBoard::canPick(QPoint place) const {
    const Level& level = game_->level();
    return game_->standing() == Game::Standing::Playing &&
           level.board.at(level.size.cell(place.x(), place.y())) != 0;
}

GamePtr DragBoard::afterDrag(QPoint place, QPoint step) const {
    if (step.manhattanLength() != 1)
        return nullptr;
    if (step.x() != 0)
        return game_->after({place.x(), place.y(), step.x() > 0 ? Direction::Right : Direction::Left});
    // Dragging down is the block below going up.
    return game_->after({place.x(), place.y() + qMin(step.y(), 0), Direction::Up});
}

bool DragBoard::drag(QPoint place, QPoint step) {
    const GamePtr next = afterDrag(place, step);
    if (!next)
        return false;
    picked_.reset();
    grip_.reset();
    moveCursor(place + step);
    emit moved(next);
    return true;
}

void DragBoard::togglePick(QPoint place) {
    picked_ = picked_ != place && canPick(place) ? std::optional(place) : std::nullopt;
    update();
}

void DragBoard::moveCursor(QPoint place) {
    cursor_ = keptInside(place, game_->level().size);
    setCurrentCell(Layout(game_->level().size).readingIndex(cursor_));
    update();
}

} // namespace huisu::mayan

#include "moc_play_board.cpp"
