#include "ui/puzzles/mayan/colour_picker.h"

#include "ui/puzzles/mayan/paint_block.h"
#include "ui/puzzles/mayan/paint_marks.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"

#include <QAbstractButton>
#include <QGridLayout>

namespace huisu::mayan {

namespace {

class Swatch final : public QAbstractButton {
public:
    /// The board belongs to the parent.
    Swatch(Colour colour, const Board& board, QWidget* parent)
        : QAbstractButton(parent), colour_(colour), board_(board) {
        setObjectName(QStringLiteral("colour%1").arg(colour));
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    [[nodiscard]] QSize sizeHint() const override { return {42, 44}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::current();
        const QRectF cell(-30, -30, 60, 60);
        const double scale = qMin(width(), height()) / 70.0;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        painter.scale(scale, scale);
        painter.setOpacity(isEnabled() ? 1 : 0.4);
        if (colour_ != 0)
            drawBlock(painter, cell, colour_, underMouse() ? 0.3 : 0);
        else
            drawEraser(painter, theme);
        if (isChecked() || hasFocus())
            drawRing(painter, cell.adjusted(-2.5, -2.5, 2.5, 2.5), hasFocus() ? theme.text : theme.accent,
                     4.5);
        if (const int count = colour_ != 0 ? countOf(board_.cellsOf(colour_)) : 0; count > 0) {
            const QRectF badge(count < 10 ? 10 : 4, 10, count < 10 ? 24 : 30, 24);
            const bool scarce = count < 3;
            drawRounded(painter, badge, 12, scarce ? theme.backtrack : theme.surface, QPen(theme.line, 1.5));
            drawLabel(painter, badge, QString::number(count), pictureFont(17, QFont::Bold),
                      scarce ? theme.surface : theme.text);
        }
    }

private:
    static void drawEraser(QPainter& painter, const Theme& theme) {
        drawRounded(painter, {-27, -27, 54, 54}, kBlockRadius, theme.sunken, QPen(theme.line, 1.5));
        painter.save();
        painter.rotate(-45);
        drawRounded(painter, {-17, -9, 34, 18}, 4, theme.surface, QPen(theme.muted, 3));
        drawRounded(painter, {-4, -9, 21, 18}, 3, theme.muted);
        painter.restore();
    }

    Colour colour_;
    const Board& board_;
};

} // namespace

ColourPicker::ColourPicker(QWidget* parent) : QWidget(parent) {
    constexpr int kPerRow = 4;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (int index = 0; index <= kMaxColour; ++index) {
        const Colour colour = (index + 1) % (kMaxColour + 1);
        auto* swatch = new Swatch(colour, board_, this);
        swatches_.addButton(swatch, colour);
        grid->addWidget(swatch, index / kPerRow, index % kPerRow);
    }
    connect(&swatches_, &QButtonGroup::idToggled, this, [this](Colour colour, bool checked) {
        if (checked)
            emit picked(colour);
    });
    keepTranslated(this, [this] { describe(); });
}

void ColourPicker::select(Colour colour) {
    swatches_.button(colour)->setChecked(true);
}

void ColourPicker::showCounts(const Level& level) {
    board_ = level.board;
    describe();
    update();
}

void ColourPicker::describe() {
    setAccessibleName(tr("Colours"));
    for (Colour colour = 0; colour <= kMaxColour; ++colour) {
        const QString name =
            colour == 0 ? tr("Eraser (or the right mouse button)")
                        : tr("Colour %1: %n block(s)", nullptr, countOf(board_.cellsOf(colour))).arg(colour);
        swatches_.button(colour)->setAccessibleName(name);
        swatches_.button(colour)->setToolTip(name);
    }
}

} // namespace huisu::mayan

#include "moc_colour_picker.cpp"
