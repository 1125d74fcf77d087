#pragma once

#include "core/contract/scene.h"

#include <QTimer>
#include <QVariantAnimation>
#include <deque>
#include <functional>

namespace huisu {

/// A scene with its timing, in milliseconds.
struct Cue {
    Scene scene;
    int motion = 0;   ///< how long it takes to come to rest
    int duration = 0; ///< from its start to whatever comes next
    std::function<void()> begun;

    /// At the pace of a move by hand, with a pause after it.
    static Cue byHand(const Scene& scene, int pause = 0);
};

/// Plays scenes: the steps of a search, the moves of an answer or a game, a replayed output. A board paints
/// what its animator holds. Each call replaces the one before it, with all that was still to come.
class Animator : public QObject {
    Q_OBJECT

public:
    explicit Animator(QObject* parent = nullptr);

    /// Shows where a scene comes to rest.
    void show(const Scene& scene) { play({Cue{scene}}); }
    /// Plays the cues in turn, of which there is at least one, and calls `then` after the last.
    void play(std::deque<Cue> cues, std::function<void()> then = {});
    /// Shortens the wait for the next cue by a factor below 1.
    void hurry(double factor);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    /// From 0 to 1.
    [[nodiscard]] double progress() const { return isMoving() ? motion_.currentValue().toDouble() : 1; }
    [[nodiscard]] bool isMoving() const { return motion_.state() == QAbstractAnimation::Running; }

signals:
    void sceneChanged();
    void moved();

private:
    void takeNextCue();

    Scene scene_;
    std::deque<Cue> cues_;
    std::function<void()> then_;
    QVariantAnimation motion_;
    QTimer wait_;
};

} // namespace huisu
