#include "ui/widgets/drawing.h"

#include <QEasingCurve>
#include <QGuiApplication>

namespace huisu {

double eased(double time) {
    return QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(time);
}

QFont pictureFont(int size, QFont::Weight weight) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(size);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void drawLabel(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
               const QColor& colour, Qt::Alignment alignment) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment) | Qt::TextDontClip, text);
}

void drawRounded(QPainter& painter, const QRectF& box, double radius, const QBrush& fill,
                 const QPen& outline) {
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, radius, radius);
}

void drawCross(QPainter& painter, const QRectF& box, const QPen& pen) {
    painter.setPen(pen);
    painter.drawLine(box.topLeft(), box.bottomRight());
    painter.drawLine(box.topRight(), box.bottomLeft());
}

QRectF squareAt(const QPointF& centre, double side) {
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

QString shortCount(quint64 count) {
    if (count < 1000)
        return QString::number(count);
    auto value = static_cast<double>(count) / 1000;
    const char* prefix = "kMGTPE";
    for (; value >= 999.5; ++prefix)
        value /= 1000;
    return QString::number(value, 'f', value < 9.95 ? 1 : 0) + QLatin1Char(*prefix);
}

} // namespace huisu
