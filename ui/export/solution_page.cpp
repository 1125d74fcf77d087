#include "ui/export/html.h"

#include "core/language/tr.h"
#include "ui/export/animation.h"
#include "ui/export/budget.h"
#include "ui/puzzles/puzzles.h"

namespace huisu {

namespace {

/// Where the phases of a shot come to rest. The page turns through these like a flip book.
std::vector<double> keyMoments(const Shot& shot) {
    constexpr double kJustBefore = 1e-6;
    std::vector<double> moments;
    double passed = 0;
    for (std::size_t index = 0; !shot.still && index + 1 < shot.scene.phases.size(); ++index) {
        passed += shot.scene.phases[index].length;
        moments.push_back(passed / shot.scene.length() - kJustBefore);
    }
    moments.push_back(1);
    return moments;
}

using Addresser = std::function<QString(const Figure&)>;

QString slideHtml(const Shot& shot, const ExportRequest& request, const Addresser& addressOf) {
    QString pictures;
    for (const double moment : keyMoments(shot)) {
        const Figure picture = sceneFigure(painterOf(*request.puzzle), shot.scene, request.theme, moment);
        pictures += QString("<img alt=\"%1\" src=\"%2\"/>\n")
                        .arg(shot.place.toHtmlEscaped(), addressOf(picture.on(request.theme.surface)));
    }
    return QString("<figure><div>\n%1</div><figcaption><small>%2</small> %3</figcaption></figure>\n")
        .arg(pictures, shot.place.toHtmlEscaped(), shot.scene.sentence.toHtmlEscaped());
}

} // namespace

Result<QByteArray> solutionPage(const ExportRequest& request, const Progress& progress) {
    const std::vector<Shot> shots = solutionShots(request);
    const Theme& theme = request.theme;
    const Painter& painter = painterOf(*request.puzzle);
    const Figure board = sceneFigure(painter, shots.front().scene, theme);
    constexpr double kMostPixels = 2e6;
    constexpr double kFewestPixels = 0.5e6;
    const double drawing = costOfDrawing(*request.puzzle);
    const auto fits = [&](double pixels) {
        return (drawing + kCostOfPngPixel * pixels) * static_cast<double>(shots.size()) <= kExportBudget;
    };
    const double pixels = fits(kMostPixels) ? kMostPixels : kFewestPixels;
    if (!fits(pixels) || !fitsInSvg(*request.puzzle))
        return tooLargeFor("HTML", *request.puzzle);
    const Addresser addressOf = svgAddress(board).size() <= kLargestSvg
                                    ? Addresser(svgAddress)
                                    : [pixels](const Figure& picture) { return pngAddress(picture, pixels); };
    QString slides;
    for (std::size_t index = 0; index < shots.size(); ++index) {
        if (!progress.goesOn(static_cast<double>(index) / static_cast<double>(shots.size())))
            return cancelled();
        slides += slideHtml(shots[index], request, addressOf);
    }
    const QSize smallest = (board.size * painter.smallestScale()).toSize();
    const QHash<QString, QString> texts = {
        {"first", Tr::tr("First")},
        {"previous", Tr::tr("Previous")},
        {"next", Tr::tr("Next")},
        {"last", Tr::tr("Last")},
        {"keys", Tr::tr("The arrow keys, Home and End work too.")},
        {"output", Tr::tr("Contest output")},
        {"answer", request.report->text(TextFormat::Contest)},
        {"smallest",
         QString("min-width: %1px; min-height: %2px").arg(smallest.width()).arg(smallest.height())}};
    return filledPage(":/export/solution_page.html", request, texts, slides);
}

} // namespace huisu
