#pragma once

#include "ui/export/figure.h"
#include "ui/export/request.h"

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

    Animation(const ExportRequest& request, std::vector<Shot> shots, int frameTime = kUsualFrameTime);

    [[nodiscard]] const std::vector<Frame>& frames() const { return frames_; }
    [[nodiscard]] QImage image(const Frame& frame) const;

private:
    void addFrames(std::size_t index, int frameTime);

    const Painter& painter_;
    Theme theme_;
    std::vector<Shot> shots_;
    std::vector<Frame> frames_;
    QSizeF board_;
    Figure heading_;
    std::vector<Figure> captions_;
};

} // namespace huisu
