#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <mutex>

namespace huisu {

/// Carries calls from any thread to the thread that the mailbox lives on, in order. They cross under a
/// std::mutex and not inside Qt's event, so that ThreadSanitizer can follow them.
class Mailbox : public QObject {
public:
    void post(std::function<void()> call);

protected:
    void customEvent(QEvent* event) override;

private:
    std::mutex mutex_;
    std::deque<std::function<void()>> calls_;
};

} // namespace huisu
