#include "core/runner/batch.h"

#include <mutex>
#include <thread>

namespace huisu {

void solveAll(std::vector<Report>& reports, const Limits& limits, int threads,
              const std::function<void(std::size_t)>& finished) {
    const int workers = static_cast<int>(std::min<std::size_t>(threads, reports.size()));
    SpareCores spare(threads - workers);
    Limits shared = limits;
    shared.cores = &spare;

    std::atomic<std::size_t> nextToSolve = 0;
    std::mutex mutex;
    std::vector<bool> solved(reports.size());
    std::size_t nextToAnnounce = 0;
    const auto work = [&] {
        for (std::size_t index = nextToSolve++; index < reports.size(); index = nextToSolve++) {
            Report& report = reports[index];
            // The cap is for the whole process.
            report.settings.memoryCap /= workers;
            if (report.puzzle)
                report.outcome = report.puzzle->solve(report.settings, shared);
            const std::lock_guard lock(mutex);
            solved[index] = true;
            while (nextToAnnounce < reports.size() && solved[nextToAnnounce])
                finished(nextToAnnounce++);
        }
        spare.give(1);
    };
    std::vector<std::jthread> others;
    for (int i = 1; i < workers; ++i)
        others.emplace_back(work);
    work();
}

} // namespace huisu
