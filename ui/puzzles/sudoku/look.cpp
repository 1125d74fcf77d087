#include "ui/puzzles/sudoku/look.h"

#include "ui/widgets/drawing.h"

namespace huisu::sudoku {

QRectF cellBox(int cell, const QRectF& grid) {
    const double size = grid.width() / kSide;
    return {grid.left() + columnOf(cell) * size, grid.top() + rowOf(cell) * size, size, size};
}

std::optional<int> cellUnder(const QPointF& point) {
    if (!kGridBox.contains(point))
        return std::nullopt;
    const QPointF place = (point - kGridBox.topLeft()) / kCellSize;
    return cellAt(qMin(static_cast<int>(place.y()), kSide - 1), qMin(static_cast<int>(place.x()), kSide - 1));
}

QColor ringColour(int weight, const Theme& theme) {
    constexpr std::array kStrengths{0.0, 0.1, 0.23, 0.4, 0.7};
    return mixed(theme.surface, QColor(0xffc400), kStrengths[weight - 6] * (theme.isDark ? 0.55 : 1));
}

QColor stakeColour(const Theme& theme) {
    return theme.isDark ? QColor(0xc79bff) : QColor(0x8b3fd9);
}

void fillCells(QPainter& painter, const QRectF& box, const QColor& colour) {
    const bool wasSmooth = painter.testRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(box, colour);
    painter.setRenderHint(QPainter::Antialiasing, wasSmooth);
}

void paintRings(QPainter& painter, const QRectF& grid, const Theme& theme) {
    for (int ring = 0; ring <= kSide / 2; ++ring) {
        const double inset = ring * grid.width() / kSide;
        fillCells(painter, grid.adjusted(inset, inset, -inset, -inset),
                  ringColour(weight(cellAt(ring, ring)), theme));
    }
}

void paintLines(QPainter& painter, const QRectF& grid, const Theme& theme) {
    const double size = grid.width() / kSide;
    const QPen thin(faded(theme.muted, 0.3), qMax(0.5, size / 60));
    const QPen thick(mixed(theme.muted, theme.surface, 0.15), qMax(1.0, size / 26), Qt::SolidLine,
                     Qt::FlatCap);
    for (const int line : {1, 2, 4, 5, 7, 8, 3, 6}) {
        const double offset = line * size;
        painter.setPen(line % 3 == 0 ? thick : thin);
        painter.drawLine(grid.topLeft() + QPointF(offset, 0), grid.bottomLeft() + QPointF(offset, 0));
        painter.drawLine(grid.topLeft() + QPointF(0, offset), grid.topRight() + QPointF(0, offset));
    }
    drawRounded(painter, grid, size / 15, Qt::NoBrush, thick);
}

void paintDigit(QPainter& painter, const QRectF& box, int digit, Origin origin, const Theme& theme) {
    QFont font =
        pictureFont(qRound(box.width() * 0.56), origin == Origin::Given ? QFont::Bold : QFont::Normal);
    font.setItalic(origin == Origin::Deduced);
    const std::array colours{theme.text, theme.accent, theme.solved, theme.text};
    drawLabel(painter, box, QString::number(digit), font, colours[static_cast<std::size_t>(origin)]);
}

void paintWitness(QPainter& painter, const QRectF& box, const Theme& theme) {
    painter.setPen(QPen(theme.cut, qMax(1.4, box.width() / 22)));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(box.center(), box.width() * 0.4, box.width() * 0.4);
}

void paintUnderline(QPainter& painter, const QRectF& box, const Theme& theme) {
    const double side = box.width();
    painter.fillRect(QRectF(box.left() + 0.28 * side, box.top() + 0.76 * side, 0.44 * side, 0.07 * side),
                     theme.solved);
}

void paintStruck(QPainter& painter, const QRectF& box, int digit, const Theme& theme) {
    drawLabel(painter, box, QString::number(digit), pictureFont(qRound(box.height() * 0.9)), theme.cut);
    const double inset = box.height() * 0.12;
    painter.setPen(QPen(theme.cut, box.height() / 14));
    painter.drawLine(box.bottomLeft() + QPointF(inset, -inset), box.topRight() + QPointF(-inset, inset));
}

} // namespace huisu::sudoku
