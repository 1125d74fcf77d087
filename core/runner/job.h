#pragma once

#include "core/io/error.h"
#include "core/runner/mailbox.h"
#include "core/runner/worker_thread.h"
#include "core/search/limits.h"

#include <QObject>

#include <memory>

namespace huisu {

/// Background work for a window, one run at a time. Starting, stopping and cancelling never wait, and
/// nothing of a cancelled run is delivered. All callbacks but the work itself run on the job's own thread.
class Job : public QObject {
    Q_OBJECT

public:
    /// The work's side of a run.
    class Run {
    public:
        [[nodiscard]] const Stop& stop() const { return stop_; }
        /// Has `callback` called on the job's thread, as for progress. Use it a few times a second.
        void post(std::function<void()> callback) const;

    private:
        friend Job;
        Job* job_ = nullptr;
        Stop stop_;
        bool cancelled_ = false; ///< used on the job's thread alone
        std::weak_ptr<Run> self_;
    };

    using QObject::QObject;
    /// Waits for the work, which must heed its stop flag.
    ~Job() override;

    /// Cancels the current run, calls `work(const Run&)` on a new thread, and then `done` with the Result
    /// that it gave, which is a failure too where memory ran out.
    template <class Work, class Done>
    void start(Work work, Done done) {
        const auto refuse = [done] { done(failure(outOfMemory())); };
        launch(refuse,
               [work = std::move(work), done = std::move(done)](const Run& run) -> std::function<void()> {
                   return [done, result = withinMemory([&] { return work(run); })] { done(result); };
               });
    }
    /// Asks the work to end early. Its result is still delivered.
    void stop();
    void cancel();
    [[nodiscard]] bool isRunning() const { return current_ != nullptr; }

signals:
    void runningChanged(bool running);

private:
    void launch(const std::function<void()>& refuse, std::function<std::function<void()>(const Run&)> work);
    void setCurrent(std::shared_ptr<Run> run);

    std::shared_ptr<Run> current_;
    Mailbox mailbox_;
    std::vector<std::unique_ptr<WorkerThread>> threads_; ///< last, so that they end before the rest goes
};

} // namespace huisu
