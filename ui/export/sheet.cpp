#include "ui/export/sheet.h"

#include "ui/puzzles/puzzles.h"
#include "ui/widgets/drawing.h"

#include <QtMath>

namespace huisu {

namespace {

/// As many as bring the sheet nearest to the shape of a screen.
int sheetColumns(int count, const QSizeF& picture) {
    constexpr double kScreenShape = 16.0 / 9;
    const double rows = std::round(std::sqrt(count * picture.width() / picture.height() / kScreenShape));
    return qCeil(count / qMax(1.0, rows));
}

} // namespace

int evenColumns(int count, int most) {
    const int rows = (count + most - 1) / most;
    return (count + rows - 1) / rows;
}

Figure solutionSheet(const ExportRequest& request) {
    constexpr double kNarrowest = 560;
    constexpr double kPitch = 1.1;
    const Puzzle& puzzle = *request.puzzle;
    const Theme& theme = request.theme;
    const Scene task = puzzle.scene();
    std::vector<Scene> scenes =
        request.solution() != nullptr ? puzzle.storyboard(*request.solution()) : std::vector{task};
    if (scenes.front().sentence == task.sentence)
        scenes.front().sentence.clear();

    const QSizeF picture = sceneFigure(painterOf(puzzle), scenes.front(), theme).size;
    const auto count = static_cast<int>(scenes.size());
    const int columns = evenColumns(count, sheetColumns(count, picture));
    const double width = qMax(kNarrowest, columns * picture.width() * kPitch);
    std::vector<Figure> parts = storyboardRows(request, scenes, columns, {width, picture.height()}, 20);
    parts.insert(parts.begin(),
                 columnOf({textFigure(request.heading(), width, {pictureFont(32, QFont::Bold), theme.text}),
                           textFigure(task.sentence, width, {pictureFont(20), theme.muted})},
                          4));
    if (request.needsVerdict())
        parts.push_back(verdictFigure(request, width, 22));
    return columnOf(std::move(parts), 24).padded(36).on(theme.surface);
}

std::vector<Figure> storyboardRows(const ExportRequest& request, const std::vector<Scene>& scenes,
                                   int columns, const QSizeF& room, int captionSize) {
    const double gap = 1.2 * captionSize;
    const double cardWidth = (room.width() + gap) / columns - gap;
    const TextStyle caption{pictureFont(captionSize), request.theme.text, Qt::AlignHCenter};
    std::vector<Figure> rows;
    std::vector<Figure> cards;
    for (const Scene& scene : scenes) {
        Figure card = sceneFigure(painterOf(*request.puzzle), scene, request.theme)
                          .shrunkInto({cardWidth, room.height()});
        if (!scene.sentence.isEmpty())
            card = columnOf({card, textFigure(scene.sentence, cardWidth, caption)}, gap / 4);
        card.paint = [paint = card.paint, stop = request.stop](QPainter& painter) {
            if (stop == nullptr || !stop->requested())
                paint(painter);
        };
        cards.push_back(card.centredIn({cardWidth, card.height()}));
        if (std::ssize(cards) == columns || &scene == &scenes.back()) {
            rows.push_back(rowOf(std::exchange(cards, {}), gap));
            rows.back().size.setWidth(room.width());
        }
    }
    return rows;
}

Figure verdictFigure(const ExportRequest& request, double width, int size) {
    const Theme& theme = request.theme;
    const Status status = request.report->outcome.status;
    const QColor colour = status == Status::Solved       ? theme.solved
                          : status == Status::Unsolvable ? theme.cut
                                                         : theme.backtrack;
    return textFigure(request.report->verdict(), width, {pictureFont(size, QFont::Bold), colour});
}

} // namespace huisu
