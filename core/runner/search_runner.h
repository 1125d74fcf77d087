#pragma once

#include "core/contract/puzzle.h"
#include "core/explore/explorer.h"
#include "core/runner/mailbox.h"
#include "core/runner/worker_thread.h"

#include <condition_variable>

namespace huisu {

/// Runs a watched search in a thread of its own, and signals its steps on the thread that it lives on.
///
/// The window pulls: a step is signalled only when it is asked for, so the search can never flood the event
/// loop. A request replaces the one before it, and results of an old request or an old search are dropped.
class SearchRunner : public QObject {
    Q_OBJECT

public:
    explicit SearchRunner(QObject* parent = nullptr);
    ~SearchRunner() override;

    /// It is called on the runner's own thread.
    using Maker = std::function<std::unique_ptr<Search>()>;

    void startWith(const PuzzlePtr& puzzle, Maker make);
    void start(const PuzzlePtr& puzzle, const Settings& settings) {
        startWith(puzzle, [puzzle, settings] { return puzzle->search(settings); });
    }
    /// Ends the search, and frees its memory.
    void close();

    /// Answered by stepped(). Between requests the worker searches ahead for a bounded while.
    void travel(Destination destination);
    /// Drops the outstanding request, and stops searching ahead until the next one.
    void halt();
    /// Opens or collapses a subtree, from the next snapshot on.
    void toggle(StepNumber firstStep);
    /// From now on a step at that place comes with its question. It outlasts the search.
    void setPrompt(std::optional<Prompt> prompt);
    /// Answered by located(), whenever the search has come past more of them.
    void locate(std::vector<Landmark> landmarks);
    /// Answered by peeked().
    void peek(StepNumber step);

signals:
    /// Where the destination takes longer than a frame, this is a step on the way: ask again to go on.
    void stepped(const huisu::Snapshot& snapshot, bool arrived);
    /// Follows a step that showsPruning(), unless another is asked for first.
    void savingCounted(huisu::Saving saving);
    void surveyed(const huisu::Overview& overview);
    void located(const std::vector<huisu::Landmark>& landmarks);
    /// The search has ended for lack of memory.
    void failed(const huisu::Diagnostic& error);
    void peeked(huisu::StepNumber step, const huisu::Scene& scene);

private:
    using Ticket = std::shared_ptr<Stop>; ///< raised once what it stands for is no longer wanted

    void enqueue(std::function<void()> task);
    void deliver(const Ticket& ticket, std::function<void()> emitter);
    void work();
    void countSaving(const Ticket& ticket);
    void scout();
    void sendOverview();
    void sendLandmarks();

    Ticket searchTicket_;
    Ticket travelTicket_;
    Ticket peekTicket_;
    Ticket landmarkTicket_;
    Mailbox mailbox_;

    std::mutex mutex_; ///< guards the next two
    std::deque<std::function<void()>> tasks_;
    bool quitting_ = false;
    std::condition_variable wake_;

    /// What the worker alone touches.
    struct {
        std::optional<Explorer> explorer;
        Ticket searchTicket;
        std::optional<Prompt> prompt;
        std::vector<Landmark> landmarks;
        Ticket landmarkTicket;
        bool scouting = false;
        int scoutedSlices = 0;
    } worker_;

    WorkerThread thread_; ///< last, so that it starts after the rest and ends before it
};

} // namespace huisu
