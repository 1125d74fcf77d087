#include "ui/widgets/drawing.h"

#include "core/language/tr.h"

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

QString withWholeEquations(QString text) {
    return text.replace(" = ", "\u00a0=\u00a0").replace(" × ", "\u00a0×\u00a0").replace(" + ", " +\u00a0");
}

QString shortCount(quint64 count) {
    if (count < 10'000)
        return QString::number(count);
    //: How much larger each unit of large numbers is than the one before, and then the units.
    const QStringList units = Tr::tr("1000 k M G T P E").split(u' ');
    const double factor = units.front().toDouble();
    auto value = static_cast<double>(count) / factor;
    int unit = 1;
    for (; value >= factor - 0.5; ++unit)
        value /= factor;
    return QString::number(value, 'f', value < 9.95 ? 1 : 0) + units.value(unit);
}

} // namespace huisu
