#include "ui/puzzles/mayan/editor.h"

#include "core/puzzles/mayan/mayan.h"
#include "core/puzzles/mayan/story/picture.h"
#include "ui/puzzles/mayan/colour_picker.h"
#include "ui/puzzles/mayan/cursor.h"
#include "ui/puzzles/mayan/layout.h"
#include "ui/puzzles/mayan/mayan.h"
#include "ui/puzzles/mayan/paint_block.h"
#include "ui/puzzles/mayan/paint_marks.h"
#include "ui/puzzles/mayan/rules_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace huisu::mayan {

namespace {

/// 1 to 9, and A to F for 10 to 15.
std::optional<Colour> colourOfKey(int key) {
    if (key >= Qt::Key_1 && key <= Qt::Key_9)
        return key - Qt::Key_0;
    if (key >= Qt::Key_A && key <= Qt::Key_F)
        return key - Qt::Key_A + 10;
    return std::nullopt;
}

} // namespace

BoardEditor::BoardEditor(QWidget* parent) : Editor(parent) {
    setPainter(BoardPainter::instance());
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    keepTranslated(this, [this] { setAccessibleName(tr("Mayan board editor")); });
}

void BoardEditor::setPuzzle(const PuzzlePtr& puzzle) {
    level_ = levelOf(*puzzle);
    Scene scene = puzzle->scene();
    if (beforeFall_ && *beforeFall_ != level_.board && landed(level_.size, *beforeFall_) == level_.board) {
        Level floating = level_;
        floating.board = *beforeFall_;
        scene.phases.front().length = 0;
        scene.phases.insert(scene.phases.begin(), dropScene(floating).phases.front());
        animator().play({Cue::byHand(scene)});
    } else {
        animator().show(scene);
    }
    beforeFall_.reset();
    moveCursor(cursor_);
    emit levelChanged(level_);
}

QWidget* BoardEditor::createTools(QWidget* parent) {
    auto* tools = new QWidget(parent);
    auto* picker = new ColourPicker(tools);
    auto* form = new RulesForm(tools);
    auto* column = new QVBoxLayout(tools);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(picker);
    column->addWidget(form);
    column->addStretch();

    connect(this, &BoardEditor::levelChanged, picker, &ColourPicker::showCounts);
    connect(this, &BoardEditor::levelChanged, form, &RulesForm::setLevel);
    connect(this, &BoardEditor::brushChanged, picker, &ColourPicker::select);
    connect(picker, &ColourPicker::picked, this, &BoardEditor::setBrush);
    connect(form, &RulesForm::edited, this,
            [this](const Level& level) { emit edited(makePuzzle(level), false); });
    emit levelChanged(level_);
    emit brushChanged(brush_);
    return tools;
}

void BoardEditor::mousePressEvent(QMouseEvent* event) {
    if (stroke_ || (event->button() != Qt::LeftButton && event->button() != Qt::RightButton))
        return;
    showsCursor_ = false;
    const QPointF point = toPicture(event->position());
    stroke_ = Stroke{event->button() == Qt::LeftButton ? brush_ : 0, point};
    continueStroke(point);
}

void BoardEditor::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = toPicture(event->position());
    if (event->buttons() == Qt::NoButton)
        stroke_.reset();
    if (stroke_)
        continueStroke(point);
    if (const std::optional<QPoint> place = Layout(level_.size).placeAt(point); place != hovered_) {
        hovered_ = place;
        update();
    }
}

void BoardEditor::mouseReleaseEvent(QMouseEvent* /*event*/) {
    stroke_.reset();
    update();
}

void BoardEditor::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    update();
}

/// A quick drag reports few points, so the line between them is walked.
void BoardEditor::continueStroke(QPointF to) {
    const QLineF line(std::exchange(stroke_->point, to), to);
    const int steps = 1 + static_cast<int>(line.length() * 4 / Layout::kCell);
    for (int step = 1; step <= steps; ++step) {
        const std::optional<QPoint> place = Layout(level_.size).placeAt(line.pointAt(1.0 * step / steps));
        if (std::exchange(stroke_->place, place) == place || !place)
            continue;
        moveCursor(*place);
        stroke_->hasEdited |= put(*place, stroke_->colour, stroke_->hasEdited);
    }
}

void BoardEditor::keyPressEvent(QKeyEvent* event) {
    const int key = isCommandKey(*event) ? 0 : event->key();
    if (const QPoint step = stepOfKey(key); !step.isNull()) {
        moveCursor(cursor_ + step);
    } else if (const std::optional<Colour> colour = colourOfKey(key)) {
        setBrush(*colour);
        type(*colour);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        type(brush_);
    } else if (key == Qt::Key_0) {
        moveCursor({(cursor_.x() + 1) % level_.size.width, 0});
    } else if (key == Qt::Key_Delete) {
        put(cursor_, 0, false);
    } else if (key == Qt::Key_Backspace) {
        if (!put(cursor_, 0, false)) {
            moveCursor(cursor_ - QPoint(0, 1));
            put(cursor_, 0, false);
        }
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        changeMoves(key == Qt::Key_Minus ? -1 : 1);
    } else {
        Editor::keyPressEvent(event);
        return;
    }
    showsCursor_ = true;
    update();
}

void BoardEditor::paintOverlay(QPainter& painter, const Theme& theme) {
    const Layout layout(level_.size);
    if (hovered_ && !stroke_ && !animator().isMoving() && level_.size.has(hovered_->x(), hovered_->y())) {
        const QRectF box = layout.box(*hovered_);
        if (brush_ != 0 && level_.board.at(level_.size.cell(hovered_->x(), hovered_->y())) == 0) {
            drawRounded(painter, box, kBlockRadius + 2, faded(paintOf(brush_), 0.2));
            drawLabel(painter, box, QString::number(brush_), pictureFont(22, QFont::Bold), theme.muted);
        }
        drawRing(painter, box, brush_ != 0 ? paintOf(brush_) : theme.muted, 2);
    }
    if (hasFocus() && showsCursor_)
        drawRing(painter, layout.box(cursor_), theme.text);
}

void BoardEditor::setBrush(Colour colour) {
    brush_ = colour;
    emit brushChanged(colour);
}

void BoardEditor::moveCursor(QPoint place) {
    cursor_ = keptInside(place, level_.size);
    setCurrentCell(Layout(level_.size).readingIndex(cursor_));
}

/// The cursor goes on above the block, so a column can be typed as the contest writes it.
void BoardEditor::type(Colour colour) {
    const int blocksInColumn = countOf(level_.board.occupied() & Geometry(level_.size).column(cursor_.x()));
    put(cursor_, colour, false);
    if (colour != 0)
        moveCursor({cursor_.x(), qMin(cursor_.y(), blocksInColumn) + 1});
}

void BoardEditor::changeMoves(int by) {
    Level level = level_;
    level.moves = std::clamp(level.moves + by, 1, Level::kMaxMoves);
    if (level != level_)
        emit edited(makePuzzle(level), false);
}

bool BoardEditor::put(QPoint place, Colour colour, bool continues) {
    Board painted = level_.board;
    painted.set(level_.size.cell(place.x(), place.y()), colour);
    if (painted == level_.board)
        return false;
    beforeFall_ = painted;
    Level level = level_;
    level.board = landed(level.size, painted);
    emit edited(makePuzzle(level), continues);
    return true;
}

} // namespace huisu::mayan

#include "moc_editor.cpp"
