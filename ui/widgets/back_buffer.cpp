#include "ui/widgets/back_buffer.h"

#include <QPainter>
#include <QThreadPool>

#include <condition_variable>
#include <mutex>
#include <utility>

namespace huisu {

namespace {

/// Waits until the global pool has run the task. Only the window's thread calls it. The task crosses under a
/// std::mutex and not inside Qt's queue, so that ThreadSanitizer can follow it.
void runOnPool(const std::function<void()>& task) {
    static std::mutex mutex;
    static std::condition_variable finished;
    static const std::function<void()>* waiting = nullptr;
    std::unique_lock lock(mutex);
    waiting = &task;
    // A new thread would have to load the fonts again.
    QThreadPool::globalInstance()->setExpiryTimeout(-1);
    QThreadPool::globalInstance()->start([] {
        const std::scoped_lock turn(mutex);
        (*std::exchange(waiting, nullptr))();
        finished.notify_one();
    });
    finished.wait(lock, [] { return waiting == nullptr; });
}

} // namespace

void BackBuffer::paint(QPainter& target, const QRect& area, const std::function<void(QPainter&)>& draw) {
    const double ratio = target.device()->devicePixelRatio();
    if (image_.size() != area.size() * ratio)
        image_ = QImage(area.size() * ratio, QImage::Format_RGB32);
    image_.setDevicePixelRatio(ratio);

    runOnPool([&] {
        QPainter painter(&image_);
        painter.translate(-area.topLeft());
        painter.setClipRect(area);
        draw(painter);
    });
    target.drawImage(area.topLeft(), image_);
}

} // namespace huisu
