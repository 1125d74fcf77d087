#pragma once

#include <QThread>

#include <atomic>
#include <functional>

namespace huisu {

/// A QThread that starts on one function at once, and is waited for when it is destroyed.
class WorkerThread : public QThread {
public:
    explicit WorkerThread(std::function<void()> body) : body_(std::move(body)) { start(); }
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
