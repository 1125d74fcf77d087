#include "core/search/crew.h"

namespace huisu {

int Crew::hire(int count) {
    const std::lock_guard lock(mutex_);
    for (int hired = 0; hired < count; ++hired) {
        try {
            threads_.emplace_back([this] { workAndCatch(); });
        } catch (const std::exception&) {
            // There is no room for another thread's stack, so the others do its share.
            return hired;
        }
    }
    return count;
}

void Crew::finish() {
    workAndCatch();
    std::unique_lock lock(mutex_);
    while (!threads_.empty()) {
        std::thread last = std::move(threads_.back());
        threads_.pop_back();
        lock.unlock();
        last.join();
        lock.lock();
    }
    if (failure_)
        std::rethrow_exception(failure_);
}

void Crew::workAndCatch() {
    try {
        work_();
    } catch (...) {
        if (!failed_.exchange(true))
            failure_ = std::current_exception();
    }
}

} // namespace huisu
