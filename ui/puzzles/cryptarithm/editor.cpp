#include "ui/puzzles/cryptarithm/editor.h"

#include "core/puzzles/cryptarithm/cryptarithm.h"
#include "core/puzzles/cryptarithm/story/picture.h"
#include "ui/puzzles/cryptarithm/cryptarithm.h"
#include "ui/puzzles/cryptarithm/editor_tools.h"
#include "ui/widgets/drawing.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QToolTip>
#include <QtMath>

namespace huisu::cryptarithm {

namespace {

/// What a key types, if anything.
QString typedBy(const QKeyEvent& event) {
    return isCommandKey(event) || event.text().isEmpty() || event.text().front() <= u' ' ? QString()
                                                                                         : event.text();
}

} // namespace

SumEditor::SumEditor(QWidget* parent) : Editor(parent), sum_(sumOf(draft_.spelling()).value()) {
    setPainter(sumPainter());
    setAttribute(Qt::WA_InputMethodEnabled);
    setCursor(Qt::IBeamCursor);
}

void SumEditor::setPuzzle(const PuzzlePtr& puzzle) {
    const Sum& sum = sumIn(*puzzle);
    if (sum != sum_) {
        sum_ = sum;
        draft_.setSpelling(spellingOf(sum_));
        wasTyping_ = false;
        formIsChosen_ = false;
    }
    flaws_ = flawsOf(sum_);
    Scene scene = puzzle->scene();
    auto picture =
        std::make_shared<SumPicture>(dynamic_cast<const SumPicture&>(*scene.phases.front().picture));
    picture->showsEmptyRows = true;
    scene.phases.front().picture = picture;
    animator().show(scene);
    emit draftChanged();
}

QWidget* SumEditor::createTools(QWidget* parent) {
    return new EditorTools(*this, parent);
}

void SumEditor::change(const std::function<void(Draft&)>& edit, bool isTyping) {
    Draft changed = draft_;
    edit(changed);
    const bool isEdit = changed.spelling() != draft_.spelling();
    const Result<Sum> sum = isEdit ? sumOf(changed.spelling()) : sum_;
    if (!sum) {
        const QPoint point = pictureTransform().map(caretBox().bottomLeft()).toPoint();
        QToolTip::showText(mapToGlobal(point), tr("That does not fit: %1.").arg(sum.error().message), this);
        emit draftChanged();
        return;
    }
    draft_ = changed;
    const bool continues = std::exchange(wasTyping_, isTyping) && isTyping;
    if (isEdit) {
        sum_ = *sum;
        emit edited(makePuzzle(sum_), continues);
    }
    showCaret();
}

void SumEditor::type(const QString& text) {
    const std::u32string characters = text.normalized(QString::NormalizationForm_KC).toStdU32String();
    const bool staysInWord =
        std::ranges::all_of(characters, [](char32_t c) { return symbolFor(c).has_value(); });
    change(
        [&](Draft& draft) {
            for (const char32_t character : characters)
                formIsChosen_ ? draft.type(character) : draft.typeInAnyForm(character);
        },
        staysInWord);
}

void SumEditor::moveCaret(int row, int column) {
    change([=](Draft& draft) { draft.moveTo(row, column); });
}

void SumEditor::showCaret() {
    setCurrentCell(cellIndex(sum_, Layout(sum_, true),
                             {draft_.row(), std::clamp(draft_.wordLength() - 1, 0, draft_.column())}));
    QGuiApplication::inputMethod()->update(Qt::ImCursorRectangle);
    update();
    emit draftChanged();
}

QRectF SumEditor::caretBox() const {
    const QRectF cell = Layout(sum_, true).cell({draft_.row(), draft_.column()});
    const double x = draft_.wordLength() == 0 ? cell.center().x() : cell.right();
    return {x - 2, cell.top() + 7, 4, cell.height() - 14};
}

bool SumEditor::event(QEvent* event) {
    // As in any text field, what is typed is input and never a shortcut.
    if (event->type() == QEvent::ShortcutOverride && !typedBy(*static_cast<QKeyEvent*>(event)).isEmpty())
        event->accept();
    return Editor::event(event);
}

void SumEditor::keyPressEvent(QKeyEvent* event) {
    const int row = draft_.row();
    const int column = draft_.column();
    switch (event->key()) {
    case Qt::Key_Left: moveCaret(row, column + 1); break;
    case Qt::Key_Right: moveCaret(row, column - 1); break;
    case Qt::Key_Up: moveCaret(row - 1, column); break;
    case Qt::Key_Down: moveCaret(row + 1, column); break;
    case Qt::Key_Home: moveCaret(row, kMaxPlaces); break;
    case Qt::Key_End: moveCaret(row, 0); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: moveCaret(row + 1, 0); break;
    case Qt::Key_Backspace: change(&Draft::eraseBefore); break;
    case Qt::Key_Delete: change(&Draft::eraseAfter); break;
    default:
        if (const QString text = typedBy(*event); !text.isEmpty())
            type(text);
        else
            Editor::keyPressEvent(event);
    }
}

void SumEditor::inputMethodEvent(QInputMethodEvent* event) {
    composing_ = event->preeditString();
    if (!event->commitString().isEmpty())
        type(event->commitString());
    update();
}

QVariant SumEditor::inputMethodQuery(Qt::InputMethodQuery query) const {
    return query == Qt::ImCursorRectangle ? pictureTransform().mapRect(caretBox()).toAlignedRect()
                                          : Editor::inputMethodQuery(query);
}

/// A click on a place selects it, and one between two puts the caret there.
void SumEditor::mousePressEvent(QMouseEvent* event) {
    const Layout layout(sum_, true);
    const QPointF point = toPicture(event->position());
    const int row = layout.rowNear(point);
    const double places = (layout.row(row).right() - point.x()) / Layout::kCell;
    constexpr double kSeam = 0.15;
    if (std::abs(places - qRound(places)) < kSeam)
        moveCaret(row, qRound(places));
    else
        change([=](Draft& draft) { draft.select(row, qFloor(places)); });
}

void SumEditor::paintOverlay(QPainter& painter, const Theme& theme) {
    const Layout layout(sum_, true);
    for (const Flaw& flaw : flaws_) {
        const auto length = static_cast<int>(sum_.word(flaw.word).size());
        if (flaw.place >= 0 || (sum_.isRowOfLongForm(flaw.word) && length > 0))
            drawRounded(painter,
                        layout.cell({flaw.word, length - 1 - std::max(flaw.place, 0)}).adjusted(3, 3, -3, -3),
                        9, faded(theme.cut, 0.18), QPen(theme.cut, 2.5));
    }
    const double strength = hasFocus() ? 1 : 0.35;
    drawRounded(painter, layout.row(draft_.row()).adjusted(4, 0, 6, 0), 11,
                faded(theme.accent, 0.09 * strength));
    if (draft_.hasSelection())
        drawRounded(painter, layout.cell({draft_.row(), draft_.column()}).adjusted(3, 3, -3, -3), 9,
                    faded(theme.accent, 0.2 * strength), QPen(faded(theme.accent, strength), 3));
    else
        drawRounded(painter, caretBox(), 2, faded(theme.accent, strength));
    if (composing_.isEmpty())
        return;
    const QFont font = pictureFont(24);
    QRectF box(0, 0, QFontMetricsF(font).horizontalAdvance(composing_) + 20, 38);
    box.moveCenter(caretBox().center());
    box.moveLeft(qMax(0.0, caretBox().left() - box.width() - 4));
    drawRounded(painter, box, 7, theme.surface, QPen(theme.accent, 2));
    drawLabel(painter, box, composing_, font, theme.text);
}

} // namespace huisu::cryptarithm

#include "moc_editor.cpp"
