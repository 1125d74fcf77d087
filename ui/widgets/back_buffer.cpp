#include "ui/widgets/back_buffer.h"

#include <QPainter>
#include <QThreadPool>

#include <condition_variable>
#include <mutex>

namespace huisu {

void BackBuffer::paint(QPainter& target, const QRect& area, const std::function<void(QPainter&)>& draw) {
    const double ratio = target.device()->devicePixelRatio();
    if (image_.size() != area.size() * ratio)
        image_ = QImage(area.size() * ratio, QImage::Format_RGB32);
    image_.setDevicePixelRatio(ratio);

    std::mutex mutex;
    std::condition_variable finished;
    bool isDone = false;
    std::unique_lock lock(mutex);
    // A new thread would have to load the fonts again.
    QThreadPool::globalInstance()->setExpiryTimeout(-1);
    QThreadPool::globalInstance()->start([&] {
        const std::scoped_lock turn(mutex);
        QPainter painter(&image_);
        painter.translate(-area.topLeft());
        painter.setClipRect(area);
        draw(painter);
        isDone = true;
        finished.notify_one();
    });
    finished.wait(lock, [&] { return isDone; });
    target.drawImage(area.topLeft(), image_);
}

} // namespace huisu
