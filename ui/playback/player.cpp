#include "ui/playback/player.h"

#include "ui/board/board_view.h"
#include "ui/catalogue/catalogue.h"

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

Player::Player(BoardView* board) : QObject(board), board_(board) {
    nextRequest_.setSingleShot(true);
    nextRequest_.setTimerType(Qt::PreciseTimer);
    connect(&nextRequest_, &QTimer::timeout, this, &Player::proceed);
    connect(&runner_, &SearchRunner::stepped, this, &Player::receive);
    connect(&runner_, &SearchRunner::surveyed, this, [this](const Overview& overview) {
        overview_ = overview;
        emit overviewChanged();
    });
    connect(board, &BoardView::animationFinished, this, [this] {
        if (std::exchange(rewinding_, false))
            board_->showScene(snapshot_->scene);
    });
}

void Player::load(const PuzzlePtr& puzzle, const Settings& settings, const Position& position) {
    unload();
    puzzle_ = puzzle;
    settings_ = settings;
    board_->setPainter(painterOf(*puzzle));
    board_->showScene(puzzle->scene());
    runner_.start(puzzle, settings);
    emit loaded();
    setState(State::Paused);
    if (position == Position())
        request(toStep(0));
    else
        go(toPosition(position));
}

void Player::unload() {
    runner_.close();
    puzzle_.reset();
    snapshot_.reset();
    overview_ = {};
    awaitingStep_ = rewinding_ = false;
    emit loaded();
    setState(State::Empty);
}

void Player::play() {
    if (state_ == State::Empty || state_ == State::Playing)
        return;
    const bool again = state_ == State::Finished;
    setState(State::Playing);
    if (again)
        request(toStep(0));
    else if (!awaitingStep_)
        request(toStep(step().number + 1));
}

void Player::pause() {
    rewinding_ = false;
    if (isRunning())
        setState(State::Paused);
}

void Player::stop() {
    if (!snapshot_ || state_ == State::Finished)
        return pause();
    runner_.halt();
    awaitingStep_ = rewinding_ = false;
    board_->showScene(snapshot_->scene);
    setState(State::Stopped);
}

void Player::stepForward() {
    if (state_ != State::Finished)
        go(toStep(step().number + 1));
}

void Player::stepBack() {
    go(toStep(step().number - (step().number > 0 ? 1 : 0)));
}

void Player::go(Destination destination) {
    if (state_ == State::Empty)
        return;
    destination_ = std::move(destination);
    farToGo_ = false;
    setState(State::Travelling);
    request(destination_);
}

void Player::refresh() {
    if (snapshot_ && !awaitingStep_ && !isRunning())
        request(toStep(step().number));
}

void Player::toggleSubtree(StepNumber firstStep) {
    runner_.toggle(firstStep);
    refresh();
}

void Player::setSpeed(double stepsPerSecond) {
    const double change = speed_ / stepsPerSecond;
    speed_ = stepsPerSecond;
    if (nextRequest_.isActive() && change < 1)
        nextRequest_.start(qRound(nextRequest_.remainingTime() * change));
}

std::optional<Report> Player::report() const {
    if (state_ != State::Finished && state_ != State::Stopped)
        return std::nullopt;
    const Status ended = snapshot_->best ? Status::Solved : Status::Unsolvable;
    return Report{puzzle_,
                  settings_,
                  {state_ == State::Stopped ? Status::Stopped : ended, snapshot_->best, snapshot_->tally}};
}

void Player::receive(const Snapshot& snapshot, bool arrived) {
    awaitingStep_ = false;
    farToGo_ = !arrived;
    const std::optional<Snapshot> previous = std::exchange(snapshot_, snapshot);
    present(previous);
    emit stepped(snapshot);
    if (snapshot.step.kind == StepKind::End) {
        setState(State::Finished);
    } else if (state_ == State::Travelling && arrived) {
        setState(State::Paused);
    } else if (isRunning()) {
        const bool animated = state_ == State::Playing && speed_ <= kFastestAnimated;
        const qint64 restOfFrame = qMax<qint64>(0, kFrameMilliseconds - sinceRequest_.elapsed());
        nextRequest_.start(animated ? millisecondsFor(snapshot.scene, speed_)
                                    : static_cast<int>(restOfFrame));
    }
}

void Player::present(const std::optional<Snapshot>& previous) {
    // The rest of a step's time is a pause in which to read the result.
    constexpr double kShareInMotion = 0.85;
    const StepNumber now = snapshot_->step.number;
    const double speed = state_ == State::Playing ? speed_ : qMin(speed_, kUsualSpeed);
    const auto animate = [&](const Scene& scene) {
        board_->playScene(scene, qRound(millisecondsFor(scene, speed) * kShareInMotion));
    };
    rewinding_ = previous && previous->step.number == now + 1;
    if (rewinding_)
        animate(previous->scene.reversed());
    else if (previous && previous->step.number + 1 == now && speed <= kFastestAnimated)
        animate(snapshot_->scene);
    else if (isUnderWay())
        board_->showScene(
            {snapshot_->scene.sentence, snapshot_->scene.phases}); // a backtrack's frame would flash
    else
        board_->showScene(snapshot_->scene);
}

void Player::proceed() {
    if (state_ == State::Travelling)
        return request(destination_);
    if (speed_ == kUnthrottled)
        return request(toEnd());
    if (speed_ > kFastestAnimated) {
        constexpr qint64 kLongestFrame = 100;
        stepsOwed_ += speed_ * static_cast<double>(qMin(sinceRequest_.elapsed(), kLongestFrame)) / 1000;
    } else {
        stepsOwed_ = 1;
    }
    const auto steps = static_cast<StepNumber>(stepsOwed_);
    stepsOwed_ -= static_cast<double>(steps);
    request(toStep(step().number + steps));
}

void Player::request(Destination destination) {
    nextRequest_.stop();
    sinceRequest_.start();
    awaitingStep_ = true;
    runner_.travel(std::move(destination));
}

void Player::setState(State state) {
    if (state == state_)
        return;
    state_ = state;
    if (!isRunning())
        nextRequest_.stop();
    emit stateChanged();
}

} // namespace huisu

#include "moc_player.cpp"
