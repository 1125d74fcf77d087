#include "ui/export/pages.h"

#include "core/language/tr.h"
#include "ui/export/sheet.h"
#include "ui/puzzles/puzzles.h"
#include "ui/widgets/drawing.h"

namespace huisu {

namespace {

constexpr double kLegibleScale = 0.2;

std::vector<Figure> solutionPictures(const ExportRequest& request, const QSizeF& room) {
    constexpr double kSmallScale = 0.33;
    std::vector<Scene> scenes = request.puzzle->storyboard(*request.solution());
    // The first page has shown the puzzle.
    if (scenes.size() > 1 && scenes.front().sentence == request.puzzle->scene().sentence)
        scenes.erase(scenes.begin());
    const QSizeF natural = sceneFigure(painterOf(*request.puzzle), scenes.front(), request.theme).size;
    const int columns = evenColumns(static_cast<int>(scenes.size()),
                                    qMax(1, static_cast<int>(room.width() / natural.width() / kSmallScale)));
    const double tallest = qMax(0.45 * room.height(), kLegibleScale * natural.height());
    return storyboardRows(request, scenes, columns, {room.width(), tallest}, kBodySize - 2);
}

std::vector<Figure> solutionSteps(const ExportRequest& request, double width) {
    std::vector<Figure> lines;
    for (const Scene& scene : request.puzzle->replay(*request.solution())) {
        if (request.isAbandoned())
            break;
        lines.push_back(bodyText(scene.sentence, width));
    }
    return lines;
}

} // namespace

Result<std::vector<Figure>> handoutPages(ExportRequest request, const QSizeF& paper) {
    request.theme = Theme::light();
    const Theme& theme = request.theme;
    Pager pager(paper);
    const QSizeF room = pager.room();
    const double width = room.width();
    const Scene task = request.puzzle->scene();

    pager.add(textFigure(request.heading(), width, {pictureFont(22, QFont::Bold), theme.text}));
    pager.addSection(Tr::tr("Puzzle"), {bodyText(task.sentence, width)});
    const Figure picture = sceneFigure(painterOf(*request.puzzle), task, theme);
    const Figure fitted = picture.shrunkInto({width, pager.heightLeft() - 1});
    // A picture that would be too small to read, as of a sum of many words, gives way to text.
    const bool legible = fitted.width() >= kLegibleScale * picture.width();
    for (const Figure& block : legible ? std::vector{fitted} : bodyLines(request.puzzle->text(), width))
        pager.add(block, legible ? kBlockGap : kLineGap);
    pager.endPage();
    if (request.solution() != nullptr) {
        if (legible)
            pager.addSection(Tr::tr("Solution"), solutionPictures(request, room));
        if (std::vector<Figure> steps = solutionSteps(request, width); !steps.empty())
            pager.addSection(Tr::tr("Steps"), std::move(steps), kLineGap);
    }
    if (request.needsVerdict())
        pager.addSection(Tr::tr("Answer"), {verdictFigure(request, width, kBodySize + 1)});
    if (const Solution* solution = request.solution())
        pager.addSection(Tr::tr("Contest output"), bodyLines(request.puzzle->contestAnswer(*solution), width),
                         kLineGap);
    return pager.pages();
}

} // namespace huisu
