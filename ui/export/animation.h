#pragma once

#include "ui/export/figure.h"
#include "ui/export/request.h"

class QIODevice;

namespace huisu {

/// A scene, with a few words on its place in the whole.
struct Shot {
    Scene scene;
    QString place;
    bool still = false;
};

/// The puzzle, each move of its solution, and the verdict.
std::vector<Shot> solutionShots(const ExportRequest& request);
/// The request's stretch of the search.
Result<std::vector<Shot>> searchShots(const ExportRequest& request, const Progress& progress);

/// Shots as frames of one size, each with its sentence below the board.
class Animation {
public:
    struct Frame {
        std::size_t shot;
        double progress;
        int centiseconds;
    };

    /// In hundredths of a second.
    static constexpr int kUsualFrameTime = 6;

    /// Any slower and motion is lost.
    static constexpr int kSlowestFrameTime = 16;

    Animation(const ExportRequest& request, std::vector<Shot> shots);

    [[nodiscard]] int frameTime() const { return frameTime_; }
    void setFrameTime(int frameTime);
    /// Lowers the frame rate as far as the budget needs, at last to one still for each shot. Fails where even
    /// that is too much.
    [[nodiscard]] Result<void> fitInto(double budget);
    /// Of writing it as a GIF; see budget.h.
    [[nodiscard]] double cost() const;
    /// How many frames to take the colours from.
    [[nodiscard]] std::size_t samples() const;

    [[nodiscard]] const std::vector<Frame>& frames() const { return frames_; }
    [[nodiscard]] QImage image(const Frame& frame) const;

private:
    void addFrames(std::size_t index);

    PuzzlePtr puzzle_;
    const Painter& painter_;
    Theme theme_;
    std::vector<Shot> shots_;
    std::vector<Frame> frames_;
    QSizeF board_;
    int frameTime_ = kUsualFrameTime;
    double costOfFrame_ = 0;
    Figure heading_;
    std::vector<Figure> captions_;
};

/// A GIF that loops for ever. Each frame stores only what changed.
Result<void> writeGif(const ExportRequest& request, std::vector<Shot> shots, double budget, QIODevice& device,
                      const Progress& progress);

/// The GIF of a solution, at a lower frame rate if it would otherwise reach a megabyte, which is as much as
/// many sites take.
Result<QByteArray> solutionGif(const ExportRequest& request, const Progress& progress);

} // namespace huisu
