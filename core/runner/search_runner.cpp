#include "core/runner/search_runner.h"

namespace huisu {

namespace {

constexpr double kSecondsPerRequest = 0.008;
constexpr double kSecondsPerScoutSlice = 0.002;
constexpr int kSlicesPerOverview = 50;

/// Withdraws what a ticket stood for, and issues a new one.
std::shared_ptr<Stop> renew(std::shared_ptr<Stop>& ticket) {
    if (ticket)
        ticket->request();
    return ticket = std::make_shared<Stop>();
}

} // namespace

SearchRunner::SearchRunner(QObject* parent) : QObject(parent), thread_([this] { work(); }) {}

SearchRunner::~SearchRunner() {
    close();
    const std::lock_guard lock(mutex_);
    quitting_ = true;
    wake_.notify_one();
}

void SearchRunner::startWith(const PuzzlePtr& puzzle, Maker make) {
    close();
    enqueue([this, puzzle, make = std::move(make), ticket = searchTicket_] {
        worker_.searchTicket = ticket;
        worker_.explorer.emplace(puzzle, make());
    });
}

void SearchRunner::close() {
    halt();
    renew(searchTicket_);
    renew(peekTicket_);
    enqueue([this] { worker_.explorer.reset(); });
    locate({});
}

void SearchRunner::travel(Destination destination) {
    enqueue([this, destination = std::move(destination), ticket = renew(travelTicket_)] {
        if (!worker_.explorer || ticket->requested())
            return;
        const bool arrived = worker_.explorer->travel(destination, kSecondsPerRequest, *ticket);
        sendOverview();
        Snapshot reached = worker_.explorer->asking(worker_.prompt, worker_.explorer->snapshot(arrived));
        if (arrived && showsPruning(reached.step))
            enqueue([this, ticket] { countSaving(ticket); });
        deliver(ticket, [this, snapshot = std::move(reached), arrived] { emit stepped(snapshot, arrived); });
        worker_.scouting = true;
    });
}

void SearchRunner::halt() {
    renew(travelTicket_);
    enqueue([this] { worker_.scouting = false; });
}

void SearchRunner::toggle(StepNumber firstStep) {
    enqueue([this, firstStep] {
        if (worker_.explorer)
            worker_.explorer->toggle(firstStep);
    });
}

void SearchRunner::setPrompt(std::optional<Prompt> prompt) {
    enqueue([this, prompt = std::move(prompt)] { worker_.prompt = prompt; });
}

void SearchRunner::locate(std::vector<Landmark> landmarks) {
    enqueue([this, landmarks = std::move(landmarks), ticket = renew(landmarkTicket_)] {
        worker_.landmarks = landmarks;
        worker_.landmarkTicket = ticket;
        if (worker_.explorer)
            sendLandmarks();
    });
}

void SearchRunner::peek(StepNumber step) {
    enqueue([this, step, ticket = renew(peekTicket_)] {
        if (worker_.explorer && !ticket->requested())
            deliver(ticket,
                    [this, step, scene = worker_.explorer->sceneAt(step)] { emit peeked(step, scene); });
    });
}

void SearchRunner::enqueue(std::function<void()> task) {
    const std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(task));
    wake_.notify_one();
}

void SearchRunner::deliver(const Ticket& ticket, std::function<void()> emitter) {
    mailbox_.post([ticket, emitter = std::move(emitter)] {
        if (!ticket->requested())
            emitter();
    });
}

void SearchRunner::work() {
    for (;;) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return quitting_ || !tasks_.empty() || worker_.scouting; });
        if (quitting_)
            return;
        std::function<void()> task = [this] { scout(); };
        if (!tasks_.empty()) {
            task = std::move(tasks_.front());
            tasks_.pop_front();
        }
        lock.unlock();
        try {
            task();
        } catch (const std::bad_alloc&) {
            worker_.explorer.reset();
            worker_.scouting = false;
            deliver(worker_.searchTicket, [this] { emit failed(outOfMemory()); });
        }
    }
}

/// A slice at a time, so that other requests get their turn.
void SearchRunner::countSaving(const Ticket& ticket) {
    if (!worker_.explorer || ticket->requested())
        return;
    if (const std::optional<Saving> saving = worker_.explorer->countSaving(kSecondsPerScoutSlice))
        deliver(ticket, [this, saving] { emit savingCounted(*saving); });
    else
        enqueue([this, ticket] { countSaving(ticket); });
}

void SearchRunner::scout() {
    worker_.scouting = worker_.explorer->scoutAhead(kSecondsPerScoutSlice);
    worker_.scoutedSlices += worker_.scouting ? 1 : 0;
    if (worker_.scoutedSlices >= (worker_.scouting ? kSlicesPerOverview : 1))
        sendOverview();
}

void SearchRunner::sendOverview() {
    worker_.scoutedSlices = 0;
    deliver(worker_.searchTicket,
            [this, overview = worker_.explorer->overview()] { emit surveyed(overview); });
    sendLandmarks();
}

void SearchRunner::sendLandmarks() {
    bool hasNews = false;
    for (Landmark& landmark : worker_.landmarks)
        hasNews = (!worker_.landmarkTicket->requested() && worker_.explorer->locate(landmark)) || hasNews;
    if (hasNews)
        deliver(worker_.landmarkTicket, [this, landmarks = worker_.landmarks] { emit located(landmarks); });
}

} // namespace huisu

#include "moc_search_runner.cpp"
