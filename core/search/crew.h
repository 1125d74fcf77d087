#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace huisu {

/// Threads that all run one function, beside the thread that owns them.
class Crew {
public:
    explicit Crew(std::function<void()> work) : work_(std::move(work)) {}

    /// Starts more threads, and returns how many the system allowed. The work itself may call it.
    int hire(int count);
    /// Works on this thread too and waits for the others. Throws what the first of them threw.
    void finish();

private:
    void workAndCatch();

    std::function<void()> work_;
    std::atomic<bool> failed_ = false;
    std::exception_ptr failure_; ///< written by the thread that raised the flag
    std::mutex mutex_;
    std::vector<std::thread> threads_;
};

} // namespace huisu
