#include "core/workspace/animator.h"

#include <utility>

namespace huisu {

Cue Cue::byHand(const Scene& scene, int pause) {
    constexpr double kMillisecondsPerLength = 220;
    const int motion = qRound(scene.length() * kMillisecondsPerLength);
    return {scene, motion, motion + pause};
}

Animator::Animator(QObject* parent) : QObject(parent) {
    motion_.setStartValue(0.0);
    motion_.setEndValue(1.0);
    wait_.setSingleShot(true);
    wait_.setTimerType(Qt::PreciseTimer);
    connect(&motion_, &QVariantAnimation::valueChanged, this, &Animator::moved);
    connect(&wait_, &QTimer::timeout, this, &Animator::takeNextCue);
}

void Animator::play(std::deque<Cue> cues, std::function<void()> then) {
    Q_ASSERT(!cues.empty());
    wait_.stop();
    cues_ = std::move(cues);
    then_ = std::move(then);
    takeNextCue();
}

void Animator::hurry(double factor) {
    if (wait_.isActive() && factor < 1)
        wait_.start(qRound(wait_.remainingTime() * factor));
}

void Animator::takeNextCue() {
    if (cues_.empty())
        return std::exchange(then_, {})();
    Cue cue = std::move(cues_.front());
    cues_.pop_front();
    motion_.stop();
    scene_ = std::move(cue.scene);
    if (cue.motion > 0) {
        motion_.setDuration(cue.motion);
        motion_.start();
    }
    if (!cues_.empty() || then_)
        wait_.start(cue.duration);
    emit sceneChanged();
    if (cue.begun)
        cue.begun();
}

} // namespace huisu

#include "moc_animator.cpp"
