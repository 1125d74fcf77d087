#include "ui/export/stop_figures.h"

#include "core/language/tr.h"
#include "ui/compare/ladder_chart.h"
#include "ui/export/budget.h"
#include "ui/export/steps.h"
#include "ui/export/tree_export.h"
#include "ui/puzzles/puzzles.h"
#include "ui/widgets/drawing.h"

namespace huisu {

namespace {

/// Narrow enough to be read on a phone.
constexpr double kFigureWidth = 440;
constexpr double kTallestBoard = 340;
constexpr double kTallestTree = 390;

} // namespace

Result<std::vector<Visit>> visitsOf(const ExportRequest& request, std::size_t mostSteps) {
    if (request.lesson.stops.empty())
        return failure(Tr::tr("there is no lesson to export; a .huisu document can hold one"));
    for (std::size_t index = 0; index < request.lesson.stops.size(); ++index) {
        if (!fitsInSvg(*request.lesson.stops[index].puzzle))
            return failureAtStop(index, Tr::tr("its puzzle is too large for a page"));
    }
    const Stop never;
    Result<std::vector<Visit>> visits =
        tourOf(request.lesson, mostSteps, request.stop != nullptr ? *request.stop : never);
    return request.isAbandoned() ? cancelled() : visits;
}

Figure boardFigure(const LessonStop& stop, const Snapshot& step, const Theme& theme) {
    const Painter& painter = painterOf(*stop.puzzle);
    const Scene scene = stop.isInSearch() ? step.scene : stop.puzzle->scene();
    const Figure board = sceneFigure(painter, scene, theme).shrunkInto({kFigureWidth, kTallestBoard});
    Figure centred = board.centredIn({kFigureWidth, board.height()});
    if (!stop.isInSearch())
        return centred;
    return columnOf({centred, keysFigure(painter.keys(*scene.at(1).phase->picture), kFigureWidth, theme)}, 4);
}

std::optional<Figure> sideFigure(const Visit& visit, const Snapshot& step, const Theme& theme) {
    if (visit.stop.task == Task::Play)
        return std::nullopt;
    if (!visit.showsComparisonAt(step))
        return treeFigure(*visit.stop.puzzle, step.tree, {kFigureWidth, kTallestTree}, theme, step.question);
    return Figure{{kFigureWidth, ladderHeight(visit.trials.size())},
                  [trials = visit.trials, theme](QPainter& painter) {
                      paintLadder(painter, kFigureWidth, trials, theme);
                  }};
}

Figure stopFigure(const Visit& visit, double width, const Theme& theme) {
    constexpr double kGap = 20;
    std::vector<Figure> parts{boardFigure(visit.stop, visit.shown, theme)};
    if (const std::optional<Figure> side = sideFigure(visit, visit.shown, theme))
        parts.push_back(*side);
    const Figure row = rowOf(std::move(parts), kGap).scaled(width / (2 * kFigureWidth + kGap));
    return row.centredIn({width, row.height()});
}

QString storyOf(const LessonStop& stop, const Snapshot& step) {
    return stop.isInSearch() ? storyOf(step.scene) : QString();
}

QString reasonsOf(const Question& question) {
    return (QStringList{question.explanation} + question.evidence).join(u'\n');
}

QString briefOf(const Puzzle& puzzle) {
    return joined(puzzle.scene().sentence, puzzle.rulesInBrief());
}

Note noteOf(const LessonStop& stop) {
    constexpr int kLongest = 20'000;
    return Note::of(shortened(stop.note, kLongest));
}

} // namespace huisu
