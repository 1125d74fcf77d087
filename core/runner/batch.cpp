#include "core/runner/batch.h"
#include "core/search/crew.h"

#include <QThread>
#include <mutex>

namespace huisu {

namespace {

void solve(Report& report, const Limits& limits) {
    try {
        report.outcome = report.puzzle->solve(report.settings, limits);
    } catch (const std::bad_alloc&) {
        report.outcome.status = Status::Stopped;
        report.failure = outOfMemory();
    }
}

} // namespace

int coreCount() {
    return QThread::idealThreadCount();
}

Outcome solveOnAllCores(const Puzzle& puzzle, const Settings& settings, Limits limits) {
    SpareCores cores(coreCount() - 1);
    limits.cores = &cores;
    return puzzle.solve(settings, limits);
}

void solveAll(std::vector<Report>& reports, const Limits& limits, int threads,
              const std::function<void(std::size_t)>& finished) {
    const int workers = static_cast<int>(std::clamp<std::size_t>(reports.size(), 1, threads));
    SpareCores spare(threads - workers);
    Limits shared = limits;
    shared.cores = &spare;
    std::atomic<int> searches = workers;
    shared.searches = &searches;

    std::atomic<std::size_t> nextToSolve = 0;
    std::mutex mutex;
    std::vector<bool> solved(reports.size());
    std::size_t nextToAnnounce = 0;
    Crew crew([&] {
        for (std::size_t index = nextToSolve++; index < reports.size(); index = nextToSolve++) {
            Report& report = reports[index];
            if (report.puzzle)
                solve(report, shared);
            const std::lock_guard lock(mutex);
            solved[index] = true;
            while (nextToAnnounce < reports.size() && solved[nextToAnnounce])
                finished(nextToAnnounce++);
        }
        spare.give(1);
        --searches;
    });
    searches -= workers - 1 - crew.hire(workers - 1);
    crew.finish();
}

} // namespace huisu
