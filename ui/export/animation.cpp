#include "ui/export/animation.h"

#include "core/contract/search.h"
#include "core/explore/telling.h"
#include "core/language/tr.h"
#include "ui/export/budget.h"
#include "ui/export/steps.h"
#include "ui/puzzles/puzzles.h"
#include "ui/widgets/drawing.h"

namespace huisu {

std::vector<Shot> solutionShots(const ExportRequest& request) {
    std::vector<Shot> shots = {{request.puzzle->scene(), Tr::tr("Puzzle"), true}};
    if (const Solution* solution = request.solution()) {
        const std::vector<Scene> moves = request.puzzle->replay(*solution);
        for (const Scene& move : moves)
            shots.push_back({move, Tr::tr("Step %1 of %2").arg(shots.size()).arg(moves.size())});
    }
    Scene end = request.solution() != nullptr ? request.puzzle->storyboard(*request.solution()).back()
                                              : shots.back().scene;
    if (request.needsVerdict())
        end.sentence = request.report->verdict();
    shots.push_back({end, Tr::tr("Answer"), true});
    return shots;
}

Result<std::vector<Shot>> searchShots(const ExportRequest& request, const Progress& progress) {
    std::vector<Shot> shots;
    const auto walked = walkSteps(request, progress, [&](const Cursor& cursor) {
        const Step step = cursor.step();
        Scene scene = tell(*request.puzzle, cursor);
        scene.sentence = storyOf(scene);
        shots.push_back({scene, Tr::tr("Step %1 · nodes %2 · depth %3")
                                    .arg(fullCount(step.number), fullCount(cursor.search().tally().nodes))
                                    .arg(step.depth)});
    });
    if (!walked)
        return failure(walked.error());
    return shots;
}

Animation::Animation(const ExportRequest& request, std::vector<Shot> shots)
    : puzzle_(request.puzzle),
      painter_(painterOf(*request.puzzle)),
      theme_(request.theme),
      shots_(std::move(shots)) {
    constexpr double kNarrowest = 440;
    constexpr double kUsualPixels = 420 * 420;
    constexpr double kMostPixels = 1.5e6;
    const Figure natural = sceneFigure(painter_, shots_.front().scene, theme_);
    const Figure legible = natural.scaled(painter_.smallestScale()).shrunkToPixels(kMostPixels);
    board_ = natural.shrunkToPixels(kUsualPixels).size.expandedTo(legible.size).expandedTo({kNarrowest, 0});

    const auto centred = [this](const QString& text, const QFont& font, const QColor& colour) {
        return textFigure(text, board_.width(), {font, colour, Qt::AlignHCenter});
    };
    heading_ = centred(request.heading(), pictureFont(19, QFont::Bold), theme_.text);
    double tallest = 0;
    for (const Shot& shot : shots_) {
        captions_.push_back(columnOf({centred(shot.place, pictureFont(13), theme_.muted),
                                      centred(shot.scene.sentence, pictureFont(16), theme_.text)},
                                     2));
        tallest = qMax(tallest, captions_.back().height());
    }
    for (Figure& caption : captions_)
        caption.size.setHeight(tallest);
    costOfFrame_ = costOfDrawing(*puzzle_) +
                   kCostOfGifPixel * board_.width() * (heading_.height() + board_.height() + tallest);
    setFrameTime(kUsualFrameTime);
}

void Animation::setFrameTime(int frameTime) {
    frameTime_ = frameTime;
    frames_.clear();
    for (std::size_t index = 0; index < shots_.size(); ++index)
        addFrames(index);
}

Result<void> Animation::fitInto(double budget) {
    constexpr int kLongerThanAnyShot = 10'000;
    while (cost() > budget && frameTime_ < kSlowestFrameTime)
        setFrameTime(frameTime_ + 1);
    if (cost() > budget)
        setFrameTime(kLongerThanAnyShot);
    return cost() > budget ? Result<void>(tooLargeFor("GIF", *puzzle_)) : Result<void>();
}

double Animation::cost() const {
    return costOfFrame_ * static_cast<double>(frames_.size() + samples());
}

std::size_t Animation::samples() const {
    return qMin(frames_.size() + 1, std::clamp<std::size_t>(frames_.size() / 4, 8, 16));
}

void Animation::addFrames(std::size_t index) {
    constexpr double kTimePerLength = 42;
    constexpr double kLongestTime = 500;
    const Shot& shot = shots_[index];
    const double time = shot.still ? 0 : qMin(kLongestTime, shot.scene.length() * kTimePerLength);
    const int count = qRound(time / frameTime_);
    for (int frame = 0; frame < count; ++frame)
        frames_.push_back({index, static_cast<double>(frame) / count, frameTime_});
    // A short change leaves the rest of the time that its sentence takes to read.
    const int rest = index + 1 == shots_.size() ? 250 : qMax(50, 150 - count * frameTime_);
    frames_.push_back({index, 1, rest});
}

QImage Animation::image(const Frame& frame) const {
    const Figure board = sceneFigure(painter_, shots_[frame.shot].scene, theme_, frame.progress)
                             .shrunkInto(board_)
                             .centredIn(board_);
    return columnOf({heading_, board, captions_[frame.shot]}, 8).padded(16).on(theme_.surface).toImage();
}

} // namespace huisu
