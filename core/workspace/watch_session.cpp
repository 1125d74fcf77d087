#include "core/workspace/watch_session.h"

namespace huisu {

namespace {

/// Above this many steps a second no eye follows a move, so one state is shown each frame.
constexpr double kFastestAnimated = 16;
constexpr int kFrameMilliseconds = 16;

/// A step takes its share of a second; one with many phases, such as a cascade, takes longer.
int millisecondsFor(const Scene& scene, double speed) {
    return qRound(1000 / speed * qMax(1.0, scene.length() / 2));
}

} // namespace

WatchSession::WatchSession(Animator& animator, QObject* parent) : QObject(parent), animator_(animator) {
    connect(&runner_, &SearchRunner::stepped, this, &WatchSession::receive);
    connect(&runner_, &SearchRunner::surveyed, this, [this](const Overview& overview) {
        overview_ = overview;
        emit overviewChanged();
    });
    connect(&runner_, &SearchRunner::located, this, [this](const std::vector<Landmark>& landmarks) {
        landmarks_ = landmarks;
        emit landmarksChanged();
    });
    connect(&runner_, &SearchRunner::savingCounted, this, [this](Saving saving) {
        saving_ = saving;
        emit savingChanged();
    });
    connect(&runner_, &SearchRunner::failed, this, [this](const Diagnostic& error) {
        unload();
        emit failed(error);
    });
}

void WatchSession::load(const PuzzlePtr& puzzle, const Settings& settings, const Waypoint& waypoint) {
    loadWith(puzzle, [puzzle, settings] { return puzzle->search(settings); });
    settings_ = settings;
    if (waypoint == Waypoint())
        request(toStep(0));
    else
        go(toWaypoint(waypoint));
}

void WatchSession::loadWith(const PuzzlePtr& puzzle, SearchRunner::Maker make) {
    unload();
    puzzle_ = puzzle;
    settings_ = {};
    animator_.show(puzzle->scene());
    runner_.startWith(puzzle, std::move(make));
    setState(State::Paused);
}

void WatchSession::unload() {
    runner_.close();
    puzzle_.reset();
    snapshot_.reset();
    shownReason_.reset();
    saving_.reset();
    overview_ = {};
    landmarks_.clear();
    goal_.reset();
    awaitingStep_ = false;
    isStale_ = false;
    emit cleared();
    setState(State::Empty);
}

void WatchSession::play() {
    if (state_ == State::Empty || state_ == State::Playing)
        return;
    const bool again = state_ == State::Finished;
    setState(State::Playing);
    if (again)
        request(toStep(0));
    else if (!awaitingStep_)
        request(toStep(step().number + 1));
}

void WatchSession::playTo(StepNumber goal) {
    constexpr double kLongestSeconds = 8;
    if (goal <= step().number)
        return go(toStep(goal));
    goal_ = {goal, static_cast<double>(goal - step().number) / kLongestSeconds};
    setState(State::Playing);
    request(toStep(step().number + 1));
}

void WatchSession::pause() {
    if (isRunning())
        setState(State::Paused);
    refreshIfAtRest();
}

void WatchSession::standAside() {
    goal_.reset();
    shownReason_.reset();
    runner_.halt();
    awaitingStep_ = false;
    isStale_ = false;
    pause();
}

void WatchSession::stop() {
    goal_.reset();
    if (!snapshot_ || state_ == State::Finished)
        return pause();
    runner_.halt();
    awaitingStep_ = false;
    shownReason_.reset();
    animator_.show(snapshot_->scene);
    setState(State::Stopped);
    refreshIfAtRest();
}

void WatchSession::stepForward() {
    if (shownReason_)
        showReason(*shownReason_ + 1);
    else if (state_ != State::Finished)
        go(toStep(step().number + 1));
}

void WatchSession::stepBack() {
    if (shownReason_)
        return showReason(*shownReason_ - 1);
    go(toStep(step().number - (step().number > 0 ? 1 : 0)));
}

void WatchSession::go(Destination destination) {
    if (state_ == State::Empty)
        return;
    destination_ = std::move(destination);
    goal_.reset();
    farToGo_ = false;
    setState(State::Travelling);
    request(destination_);
}

void WatchSession::refresh() {
    isStale_ = puzzle_ != nullptr;
    refreshIfAtRest();
}

/// A search that runs on needs none, since its next step is fresh.
void WatchSession::refreshIfAtRest() {
    if (isStale_ && !awaitingStep_ && !isRunning())
        request(toStep(step().number));
}

void WatchSession::toggleSubtree(StepNumber firstStep) {
    runner_.toggle(firstStep);
    refresh();
}

void WatchSession::toggleReasons() {
    if (!hasReasons())
        return;
    const bool wasOpen = shownReason_.has_value();
    standAside();
    showReason(wasOpen ? -1 : 0);
}

/// Beyond either end, the step itself comes back.
void WatchSession::showReason(int index) {
    const bool exists = index >= 0 && index < std::ssize(snapshot_->reasons);
    shownReason_ = exists ? std::optional(index) : std::nullopt;
    animator_.play({exists ? Cue::byHand(snapshot_->reasons[index].scene) : Cue{snapshot_->scene}});
    emit reasonChanged();
}

void WatchSession::setSpeed(double stepsPerSecond) {
    if (state_ == State::Playing)
        animator_.hurry(speed_ / stepsPerSecond);
    speed_ = stepsPerSecond;
}

void WatchSession::setLandmarks(std::vector<Landmark> landmarks) {
    const auto areAlike = [](const Landmark& first, const Landmark& second) {
        return first.number == second.number && first.place == second.place;
    };
    if (std::ranges::equal(landmarks, landmarks_, areAlike))
        return;
    landmarks_ = landmarks;
    runner_.locate(std::move(landmarks));
    emit landmarksChanged();
}

const Question* WatchSession::question() const {
    return snapshot_ && snapshot_->question ? &*snapshot_->question : nullptr;
}

std::optional<Report> WatchSession::report() const {
    if (state_ != State::Finished && state_ != State::Stopped)
        return std::nullopt;
    const Status ended = snapshot_->best ? Status::Solved : Status::Unsolvable;
    return Report{puzzle_,
                  settings_,
                  {state_ == State::Stopped ? Status::Stopped : ended, snapshot_->best, snapshot_->tally}};
}

void WatchSession::receive(const Snapshot& snapshot, bool arrived) {
    awaitingStep_ = false;
    farToGo_ = !arrived;
    shownReason_.reset();
    saving_.reset();
    const std::optional<Snapshot> previous = std::exchange(snapshot_, snapshot);
    animator_.play(cuesAfter(previous), [this] {
        if (isRunning() && !awaitingStep_)
            proceed();
    });
    const bool isAtGoal = goal_ && snapshot.step.number >= goal_->step;
    if (isAtGoal)
        goal_.reset();
    emit stepped(snapshot);
    if (snapshot.step.kind == StepKind::End)
        setState(State::Finished);
    else if ((state_ == State::Travelling && arrived) || isAtGoal || snapshot.question)
        setState(State::Paused);
    refreshIfAtRest();
}

std::deque<Cue> WatchSession::cuesAfter(const std::optional<Snapshot>& previous) const {
    // The rest of a step's time is a pause in which to read the result.
    constexpr double kShareInMotion = 0.85;
    // A step by hand need not wait for a reader.
    const double speed = state_ == State::Playing ? pace() : 2 * qMin(speed_, kUsualSpeed);
    const auto motionOf = [&](const Scene& scene) {
        return qRound(millisecondsFor(scene, speed) * kShareInMotion);
    };
    const bool isPaced = state_ == State::Playing && speed <= kFastestAnimated;
    const auto restOfFrame = static_cast<int>(qMax<qint64>(0, kFrameMilliseconds - sinceRequest_.elapsed()));

    Cue cue{snapshot_->scene, 0, isPaced ? millisecondsFor(snapshot_->scene, speed) : restOfFrame};
    const StepNumber now = snapshot_->step.number;
    if (previous && previous->step.number == now + 1) {
        Scene rewinding = cue.scene;
        rewinding.phases = previous->scene.reversed().phases;
        return {{rewinding, motionOf(rewinding), motionOf(rewinding)}, cue};
    }
    if (previous && previous->step.number + 1 == now && speed <= kFastestAnimated)
        cue.motion = motionOf(cue.scene);

    return {cue};
}

void WatchSession::proceed() {
    if (state_ == State::Travelling)
        return request(destination_);
    if (speed_ == kUnthrottled)
        return request(goal_ ? toStep(goal_->step) : toEnd());
    if (pace() > kFastestAnimated) {
        constexpr qint64 kLongestFrame = 100;
        stepsOwed_ += pace() * static_cast<double>(qMin(sinceRequest_.elapsed(), kLongestFrame)) / 1000;
    } else {
        stepsOwed_ = 1;
    }
    const auto steps = static_cast<StepNumber>(stepsOwed_);
    stepsOwed_ -= static_cast<double>(steps);
    const StepNumber next = step().number + steps;
    request(toStep(goal_ ? qMin(next, goal_->step) : next));
}

void WatchSession::request(Destination destination) {
    sinceRequest_.start();
    awaitingStep_ = true;
    isStale_ = false;
    runner_.travel(std::move(destination));
}

void WatchSession::setState(State state) {
    if (state == state_)
        return;
    state_ = state;
    emit stateChanged();
}

} // namespace huisu

#include "moc_watch_session.cpp"
