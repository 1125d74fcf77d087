#include "ui/widgets/keys.h"

#include "ui/widgets/drawing.h"

#include <QPainter>

namespace huisu {

namespace {

constexpr double kSampleSide = 18;
constexpr double kKeyPitch = 20;

QFont keyFont() {
    return pictureFont(12);
}

std::vector<QRectF> flowOf(const std::vector<Key>& keys, double width) {
    constexpr double kGap = 14;
    const QFontMetricsF metrics(keyFont());
    std::vector<QRectF> boxes;
    QPointF at;
    for (const Key& key : keys) {
        const double length = (key.sample ? kSampleSide + 4 : 0) + metrics.horizontalAdvance(key.meaning);
        if (at.x() > 0 && at.x() + length > width)
            at = {0, at.y() + kKeyPitch};
        boxes.emplace_back(at, QSizeF(length, kKeyPitch));
        at.rx() += length + kGap;
    }
    return boxes;
}

} // namespace

void paintKeys(QPainter& painter, const QRectF& area, const std::vector<Key>& keys, const Theme& theme) {
    if (keys.empty() || area.isEmpty())
        return;
    double scale = 1;
    std::vector<QRectF> boxes = flowOf(keys, area.width());
    while (boxes.back().bottom() * scale > area.height()) {
        scale *= 0.94;
        boxes = flowOf(keys, area.width() / scale);
    }
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (keys[index].sample)
            keys[index].sample(
                painter, {boxes[index].topLeft() + QPointF(0, 1), QSizeF(kSampleSide, kSampleSide)}, theme);
        drawLabel(painter, boxes[index], keys[index].meaning, keyFont(), theme.muted,
                  Qt::AlignRight | Qt::AlignVCenter);
    }
    painter.restore();
}

KeyStrip::KeyStrip(int roomyWidth, QWidget* parent) : QWidget(parent), roomyWidth_(roomyWidth) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setScale(1);
}

void KeyStrip::setKeys(std::vector<Key> keys) {
    keys_ = std::move(keys);
    QStringList meanings;
    for (const Key& key : keys_)
        meanings << key.meaning;
    setAccessibleName(meanings.join(u'\n'));
    update();
}

void KeyStrip::setScale(double factor) {
    scale_ = factor;
    setFixedHeight(qRound((kHeight + (width() < roomyWidth_ * factor ? kKeyPitch : 0)) * factor) + 1);
    update();
}

void KeyStrip::resizeEvent(QResizeEvent* /*event*/) {
    setScale(scale_);
}

void KeyStrip::paintEvent(QPaintEvent* /*event*/) {
    constexpr double kInset = 14;
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().surface);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale_, scale_);
    paintKeys(painter, {kInset, 0, width() / scale_ - 2 * kInset, height() / scale_}, keys_,
              Theme::current());
}

} // namespace huisu
