#include "ui/export/stop_figures.h"

#include "core/language/tr.h"
#include "ui/compare/ladder_chart.h"
#include "ui/export/budget.h"
#include "ui/puzzles/puzzles.h"
#include "ui/tree/option_marks.h"
#include "ui/tree/tree_painter.h"
#include "ui/widgets/drawing.h"

namespace huisu {

namespace {

/// Narrow enough to be read on a phone.
constexpr double kFigureWidth = 440;
constexpr double kTallestBoard = 340;

Figure keysFigure(std::vector<Key> keys, const Theme& theme) {
    constexpr QSizeF kRoom(kFigureWidth, KeyStrip::kHeight + 8);
    return {kRoom, [all = std::move(keys), kRoom, theme](QPainter& painter) {
                paintKeys(painter, {{}, kRoom}, all, theme);
            }};
}

Figure treeFigure(const Puzzle& puzzle, const Snapshot& step, const Theme& theme) {
    constexpr QSizeF kMargins(4, 12); // for the badges of options
    const QSizeF room = QSizeF(kFigureWidth, kTallestBoard) - 2 * kMargins;
    const TreeLayout layout(puzzle, step.tree, room);
    const auto marks = step.question ? optionMarksIn(layout, *step.question) : std::vector<OptionMark>();
    const QSizeF used(room.width(), qMin(room.height(), layout.zoom * (layout.rows.back().top +
                                                                       layout.rows.back().height())));
    const Figure nodes{used, [=](QPainter& painter) {
                           painter.scale(layout.zoom, layout.zoom);
                           paintTree(painter, layout, theme);
                           paintOptionMarks(painter, marks, theme);
                       }};
    return columnOf({nodes.centredIn(used + 2 * kMargins), keysFigure(keysOf(layout), theme)}, 4);
}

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
    return columnOf({centred, keysFigure(painter.keys(*scene.at(1).phase->picture), theme)}, 4);
}

std::optional<Figure> sideFigure(const Visit& visit, const Snapshot& step, const Theme& theme) {
    if (visit.stop.isInSearch())
        return treeFigure(*visit.stop.puzzle, step, theme);
    if (visit.trials.empty())
        return std::nullopt;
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

QStringList storyOf(const LessonStop& stop, const Snapshot& step) {
    if (!stop.isInSearch())
        return {};
    const Scene& scene = step.scene;
    QStringList lines = QStringList{scene.caption()} + scene.evidence;
    if (!scene.next.isEmpty())
        lines << Tr::tr("Next: %1").arg(scene.next);
    return lines;
}

QString briefOf(const Puzzle& puzzle) {
    return joined(puzzle.scene().sentence, puzzle.rulesInBrief());
}

Note noteOf(const LessonStop& stop) {
    constexpr int kLongest = 20'000;
    return Note::of(shortened(stop.note, kLongest));
}

} // namespace huisu
