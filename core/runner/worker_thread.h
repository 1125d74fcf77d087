#pragma once

#include <QThread>

#include <atomic>
#include <functional>

namespace huisu {

/// A QThread that starts on one function at once, and is waited for when it is destroyed.
/// It throws std::bad_alloc where the system has no room for another thread.
class WorkerThread : public QThread {
public:
    explicit WorkerThread(std::function<void()> body) : body_(std::move(body)) {
        start();
        // Qt itself only warns.
        if (!isRunning() && !isFinished())
            throw std::bad_alloc();
    }
    ~WorkerThread() override {
        wait();
        // Qt's own synchronisation is invisible to ThreadSanitizer; this is not.
        done_.wait(false);
    }

private:
    void run() override {
        body_();
        done_ = true;
    }

    std::function<void()> body_;
    std::atomic<bool> done_ = false;
};

} // namespace huisu
