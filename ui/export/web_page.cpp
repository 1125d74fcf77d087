#include "ui/export/animation.h"

#include "core/io/files.h"
#include "core/language/tr.h"
#include "ui/export/budget.h"
#include "ui/export/figure.h"
#include "ui/export/palette.h"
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

/// Each picture is a document of its own, since the ids inside two SVGs would clash on one page.
QString svgAddress(const Figure& picture) {
    return "data:image/svg+xml;base64," + toSvg(picture, {}).toBase64();
}

QString pngAddress(const Figure& picture, double pixels) {
    const QImage image = picture.shrunkToPixels(pixels).toImage();
    return "data:image/png;base64," + toPng(Palette({image}, 64).reduced(image)).toBase64();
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

/// In one pass, so that signs in the user's text are never taken for a blank.
QString filledIn(const QString& form, const QHash<QString, QString>& blanks) {
    QString page;
    bool isBlank = false;
    for (const QString& piece : form.split("@@"))
        page += std::exchange(isBlank, !isBlank) ? blanks[piece] : piece;
    return page;
}

} // namespace

Result<QByteArray> webPage(const ExportRequest& request, const Progress& progress) {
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
    // Beyond this a picture is so crowded that pixels take much less room.
    constexpr qsizetype kLargestSvg = 150'000;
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
    QHash<QString, QString> blanks = {
        {"language", Tr::tr("en", "the tag of this language in HTML")},
        {"title", request.heading()},
        {"first", Tr::tr("First")},
        {"previous", Tr::tr("Previous")},
        {"next", Tr::tr("Next")},
        {"last", Tr::tr("Last")},
        {"keys", Tr::tr("The arrow keys, Home and End work too.")},
        {"output", Tr::tr("Contest output")},
        {"answer", request.report->text(TextFormat::Contest)},
        {"smallest",
         QString("min-width: %1px; min-height: %2px").arg(smallest.width()).arg(smallest.height())},
        {"colours", QString("--window: %1; --surface: %2; --line: %3; --text: %4; --muted: %5; --accent: %6")
                        .arg(theme.window.name(), theme.surface.name(), theme.line.name(), theme.text.name(),
                             theme.muted.name(), theme.accent.name())}};
    for (QString& text : blanks)
        text = text.toHtmlEscaped();
    blanks["slides"] = slides;
    return readFile(":/export/web_page.html").map([&](const QByteArray& form) {
        return filledIn(QString::fromUtf8(form), blanks).toUtf8();
    });
}

} // namespace huisu
