#include "ui/puzzles/mayan/mayan.h"

#include "core/puzzles/mayan/text/writer.h"
#include "ui/puzzles/mayan/layout.h"
#include "ui/puzzles/mayan/paint_block.h"
#include "ui/puzzles/mayan/paint_marks.h"
#include "ui/widgets/drawing.h"

#include <QFontMetricsF>

#include <numbers>

namespace huisu::mayan {

namespace {

constexpr double kDimmed = 0.35;
constexpr double kArrowRadius = 14;

const BoardPicture& boardIn(const Picture& picture) {
    return dynamic_cast<const BoardPicture&>(picture);
}

QRectF scaled(const QRectF& box, double factor) {
    const double grow = box.width() * (factor - 1) / 2;
    return box.adjusted(-grow, -grow, grow, grow);
}

/// One picture at one instant.
class BoardDrawing {
public:
    BoardDrawing(QPainter& painter, const BoardPicture& picture, double time, const Theme& theme,
                 const QFont& captionFont)
        : painter_(painter), picture_(picture), time_(time), theme_(theme), captionFont_(captionFont) {}

    void draw() {
        drawWell();
        drawAxes();
        if (picture_.caption.isEmpty())
            drawMoves();
        else
            drawCaption();
        switch (picture_.change) {
        case BoardPicture::Change::None: picture_.caption.isEmpty() ? drawStill() : drawEvidence(); break;
        case BoardPicture::Change::Swap: drawSwap(); break;
        case BoardPicture::Change::Fall: drawFall(); break;
        case BoardPicture::Change::Match: drawMatch(); break;
        case BoardPicture::Change::Vanish: drawVanish(); break;
        }
    }

private:
    [[nodiscard]] bool hasVerdict() const {
        return picture_.tone == Tone::Cut || picture_.tone == Tone::Solved;
    }
    [[nodiscard]] QColor toneColour() const { return colourOf(picture_.tone, theme_); }
    [[nodiscard]] int dragged() const { return picture_.move->from(picture_.size); }
    [[nodiscard]] int target() const { return picture_.move->to(picture_.size); }

    void drawWell() {
        const QColor ground = hasVerdict() ? mixed(theme_.sunken, toneColour(), 0.07) : theme_.sunken;
        drawRounded(painter_, layout_.well(), kBlockRadius + 6, ground,
                    hasVerdict() ? QPen(toneColour(), 2) : QPen(theme_.line, 1.2));
        const QColor socket = mixed(ground, theme_.surface, 0.55);
        for (const int cell : eachOf(geometry_.all))
            drawRounded(painter_, scaled(layout_.box(cell), 0.9), kBlockRadius, socket);
    }

    /// Numbered as in the answer, with the dragged block's column and row picked out.
    void drawAxes() {
        const auto label = [&](const QRectF& box, int number, bool active) {
            drawLabel(painter_, box, QString::number(number),
                      pictureFont(picture_.caption.isEmpty() ? 15 : 18, active ? QFont::Bold : QFont::Normal),
                      active ? theme_.accent : theme_.muted);
        };
        for (int x = 0; x < geometry_.width; ++x) {
            label({layout_.box(QPoint(x, 0)).left(), layout_.well().bottom() + 2, Layout::kCell, 22}, x,
                  picture_.move && picture_.move->x == x);
        }
        for (int y = 0; y < geometry_.height; ++y) {
            label({layout_.well().left() - 24, layout_.box(QPoint(0, y)).top(), 22, Layout::kCell}, y,
                  picture_.move && picture_.move->y == y);
        }
    }

    /// A numbered bead for each move, filled once it is made.
    void drawMoves() {
        const QRectF header = layout_.header();
        const double pitch = qMin(28.0, header.width() / qMax(1, picture_.moves));
        const double side = pitch * 0.78;
        const bool notBegun = picture_.change == BoardPicture::Change::Swap && time_ <= 0;
        for (int move = 0; move < picture_.moves; ++move) {
            const bool made = move < picture_.movesMade - (notBegun ? 1 : 0);
            QRectF bead(0, 0, side, side);
            bead.moveCenter(header.center() + QPointF((move - (picture_.moves - 1) / 2.0) * pitch, 0));
            const QColor fill = picture_.tone == Tone::Solved ? theme_.solved : theme_.accent;
            drawRounded(painter_, bead, side / 2, made ? fill : theme_.sunken,
                        QPen(made ? fill : theme_.line, 1.2));
            drawLabel(painter_, bead, QString::number(move + 1),
                      pictureFont(qRound(side * 0.56), QFont::Bold), made ? theme_.surface : theme_.muted);
        }
    }

    void drawCaption() {
        const QColor colour = picture_.takesBack ? theme_.backtrack
                              : hasVerdict()     ? toneColour()
                                                 : theme_.text;
        drawLabel(painter_, layout_.header().translated(0, -2), picture_.caption, captionFont_, colour);
    }

    /// `dim` veils the blocks, since translucent ones would show their own layers.
    void drawBlocks(Cells cells, double dim = 0) {
        for (const int cell : eachOf(cells & blocks_)) {
            drawBlock(painter_, layout_.box(cell), picture_.board.at(cell));
            if (dim > 0)
                drawRounded(painter_, scaled(layout_.box(cell), 0.93), kBlockRadius,
                            faded(theme_.sunken, dim));
        }
    }

    void drawStill() {
        const Cells marked = picture_.marked;
        const bool singlesOut = marked != 0 && picture_.tone != Tone::Warning;
        drawBlocks(~marked, singlesOut ? 1.5 * kDimmed : 0);
        drawBlocks(marked);
        if (hasVerdict() && (marked == 0 || marked == blocks_))
            drawVerdict();
        else if (picture_.tone == Tone::Accent && marked != 0)
            drawRingsAround(marked);
        else
            for (const int cell : eachOf(marked))
                drawFault(layout_.box(cell));
        if (picture_.move) {
            drawRing(painter_, layout_.box(dragged()), theme_.accent);
            drawArrow(painter_, layout_.box(dragged()), layout_.box(target()), kArrowRadius, theme_);
        }
    }

    /// A board at rest in a search, on which every mark has its key.
    void drawEvidence() {
        drawBlocks(blocks_);
        for (const int cell : eachOf(picture_.doomed))
            drawVeil(painter_, layout_.box(cell), theme_);
        for (const int cell : eachOf(picture_.marked))
            drawRing(painter_, layout_.box(cell), theme_.cut, 4.5);
        const auto colour = picture_.takesBack ? &Theme::backtrack : &Theme::accent;
        if (picture_.move)
            drawRing(painter_, layout_.box(dragged()), theme_.*colour, 4.5);
        for (const auto& [move, kind] : picture_.moveMarks)
            drawMoveMark(painter_, layout_.box(move.from(picture_.size)), layout_.box(move.to(picture_.size)),
                         kind == MoveMark::Kind::Needed ? 13 : 10, kind, theme_);
        if (picture_.move)
            drawArrow(painter_, layout_.box(dragged()), layout_.box(target()), kArrowRadius + 1, theme_,
                      colour);
        if (blocks_ == 0 && picture_.tone == Tone::Solved)
            drawVerdict();
    }

    void drawVerdict() {
        if (blocks_ == 0)
            drawSign(painter_, layout_.grid().center(), 48, picture_.tone, theme_);
        else
            drawSign(painter_, layout_.well().topRight() + QPointF(-4, 4), 16, picture_.tone, theme_);
    }

    void drawFault(const QRectF& box) {
        drawRing(painter_, box, toneColour(), 3);
        drawSign(painter_, box.topRight() + QPointF(-10, 10), 9, picture_.tone, theme_);
    }

    /// One ring around each stretch of marked cells in a column.
    void drawRingsAround(Cells marked) {
        for (const int bottom : eachOf(marked & ~geometry_.over(marked))) {
            const int top = firstOf(marked & ~geometry_.under(marked) & ~before(bottom));
            drawRing(painter_, layout_.box(bottom).united(layout_.box(top)), toneColour());
        }
    }

    /// The dragged block lifts and passes over the other one.
    void drawSwap() {
        const QRectF from = layout_.box(dragged());
        const QRectF to = layout_.box(target());
        const QPointF shift = (to.center() - from.center()) * eased(time_);
        const double lift = std::sin(time_ * std::numbers::pi);
        drawBlocks(~(only(dragged()) | only(target())));
        if (const Colour other = picture_.board.at(target()); other != 0)
            drawBlock(painter_, scaled(to.translated(-shift), 1 - 0.16 * lift), other);
        const QRectF box = scaled(from.translated(shift), 1 + 0.1 * lift);
        drawRounded(painter_, box.translated(0, 4 * lift), kBlockRadius + 3, faded(Qt::black, 0.22 * lift));
        drawBlock(painter_, box, picture_.board.at(dragged()));
        drawRing(painter_, box, faded(theme_.accent, 3 * lift));
    }

    /// All blocks fall equally fast, so those with less far to go land first.
    void drawFall() {
        int longest = 0;
        for (const int cell : eachOf(blocks_))
            longest = qMax(longest, picture_.dropOf(cell));
        for (const int cell : eachOf(blocks_)) {
            const double fallen = qMin<double>(picture_.dropOf(cell), longest * time_ * time_);
            drawBlock(painter_, layout_.box(cell).translated(0, fallen * Layout::kCell),
                      picture_.board.at(cell));
        }
    }

    void drawMatch() {
        const double glow = eased(qMin(1.0, 1.8 * time_));
        drawBlocks(~picture_.runs, kDimmed * glow);
        drawRuns(1 + 0.05 * std::sin(time_ * std::numbers::pi), glow, glow);
    }

    void drawVanish() {
        const double gone = eased(time_);
        drawBlocks(~picture_.runs, kDimmed * (1 - gone));
        if (time_ >= 1)
            return;
        drawRuns(1 - gone, 1, 1 - gone);
        for (const int cell : eachOf(picture_.runs))
            drawSparks(cell);
    }

    void drawRuns(double scale, double glow, double halo) {
        for (const int cell : eachOf(picture_.runs)) {
            const QColor paint = paintOf(picture_.board.at(cell));
            for (const double reach : {1.24, 1.12})
                drawRounded(painter_, scaled(layout_.box(cell), reach * scale), 16 * reach * scale,
                            faded(paint, 0.25 * halo));
        }
        for (const int cell : eachOf(picture_.runs)) {
            const QRectF box = scaled(layout_.box(cell), scale);
            drawBlock(painter_, box, picture_.board.at(cell), 0.55 * glow);
            drawRounded(painter_, scaled(box, 0.92), kBlockRadius * scale, Qt::NoBrush,
                        QPen(faded(Qt::white, halo), 2.5));
        }
    }

    void drawSparks(int cell) {
        constexpr int kSparks = 7;
        const double radius = 4.5 * std::sin(time_ * std::numbers::pi);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(paintOf(picture_.board.at(cell)));
        for (int spark = 0; spark < kSparks; ++spark) {
            const double angle = cell + spark * 2 * std::numbers::pi / kSparks;
            const QPointF way = QPointF(std::cos(angle), std::sin(angle)) * (20 + 20 * time_);
            painter_.drawEllipse(layout_.box(cell).center() + way, radius, radius);
        }
    }

    QPainter& painter_;
    const BoardPicture& picture_;
    double time_;
    const Theme& theme_;
    const QFont& captionFont_;
    Geometry geometry_{picture_.size};
    Layout layout_{picture_.size};
    Cells blocks_ = picture_.board.occupied();
};

/// The boards of a picture side by side. A search's pictures have room for two at least, so that little
/// jumps.
struct Strip {
    explicit Strip(const BoardPicture& picture)
        : panel(Layout(picture.size).picture()), own(picture.onLeft.size()) {
        for (const BoardPicture& board : picture.onLeft)
            boards.push_back(&board);
        boards.push_back(&picture);
        for (const BoardPicture& board : picture.onRight)
            boards.push_back(&board);
        size = {panel.width() *
                    qMax(picture.caption.isEmpty() ? 1.0 : 2.0, static_cast<double>(boards.size())),
                panel.height()};
    }

    [[nodiscard]] QTransform placeOf(std::size_t index) const {
        return fitInto({panel.width() * static_cast<double>(boards.size()), panel.height()}, {{}, size})
            .translate(panel.width() * static_cast<double>(index), 0);
    }

    /// One for all captions, in which the longest keeps clear of its neighbours.
    [[nodiscard]] QFont captionFont() const {
        constexpr int kSize = 21;
        const QFontMetricsF metrics(pictureFont(kSize, QFont::DemiBold));
        const double room = Layout(boards.front()->size).well().width();
        double longest = room;
        for (const BoardPicture* board : boards)
            longest = qMax(longest, metrics.horizontalAdvance(board->caption));
        return pictureFont(static_cast<int>(kSize * (room / longest)), QFont::DemiBold);
    }

    QSizeF panel;
    QSizeF size;
    std::size_t own;
    std::vector<const BoardPicture*> boards;
};

} // namespace

const BoardPainter& BoardPainter::instance() {
    static const BoardPainter painter;
    return painter;
}

QSizeF BoardPainter::size(const Picture& picture) const {
    return Strip(boardIn(picture)).size;
}

void BoardPainter::paint(QPainter& painter, const Picture& picture, double time, const Theme& theme) const {
    const Strip strip(boardIn(picture));
    const QRectF sign = squareAt({0, 14}, 30);
    const QFont captionFont = strip.captionFont();
    const QFont font = pictureFont(32, QFont::Bold);
    for (std::size_t index = 0; index < strip.boards.size(); ++index) {
        painter.save();
        painter.setTransform(strip.placeOf(index), true);
        BoardDrawing(painter, *strip.boards[index], index == strip.own ? time : 1, theme, captionFont).draw();
        const bool back = strip.boards.front()->takesBack;
        if (index == 1)
            drawLabel(painter, sign, back ? "←" : "→", font, back ? theme.backtrack : theme.muted);
        else if (index > 1)
            drawLabel(painter, sign, strip.boards[index]->differs ? "≠" : "=", font, theme.muted);
        painter.restore();
    }
}

std::vector<Key> BoardPainter::keys(const Picture& picture) const {
    return boardIn(picture).caption.isEmpty() ? std::vector<Key>() : keysOf(Strip(boardIn(picture)).boards);
}

QSizeF BoardPainter::thumbnailShape(const Picture& picture) const {
    return QSize(boardIn(picture).size.width, boardIn(picture).size.height);
}

void BoardPainter::paintThumbnail(QPainter& painter, const Picture& picture, const QRectF& box) const {
    const BoardPicture& shown = boardIn(picture);
    const QSizeF cell(box.width() / shown.size.width, box.height() / shown.size.height);
    for (const int index : eachOf(shown.board.occupied())) {
        const QPointF corner(box.left() + shown.size.columnOf(index) * cell.width(),
                             box.bottom() - (shown.size.rowOf(index) + 1) * cell.height());
        painter.fillRect(QRectF(corner, cell).adjusted(0.5, 0.5, -0.5, -0.5), paintOf(shown.board.at(index)));
    }
}

std::vector<Cell> BoardPainter::cells(const Picture& picture) const {
    const BoardPicture& shown = boardIn(picture);
    const Board board = shown.after();
    const QTransform place = Strip(shown).placeOf(shown.onLeft.size());
    std::vector<Cell> cells;
    for (int y = shown.size.height - 1; y >= 0; --y) {
        for (int x = 0; x < shown.size.width; ++x) {
            const int cell = shown.size.cell(x, y);
            QString description = board.at(cell) == 0
                                      ? tr("%1: empty").arg(placeText(x, y))
                                      : tr("%1: colour %2").arg(placeText(x, y)).arg(board.at(cell));
            if (contains(shown.marked, cell))
                description = tr("%1, marked").arg(description);
            cells.push_back({place.mapRect(Layout(shown.size).box(cell)), description});
        }
    }
    return cells;
}

} // namespace huisu::mayan
