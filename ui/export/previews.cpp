#include "ui/export/previews.h"

#include "ui/export/animation.h"
#include "ui/export/budget.h"
#include "ui/export/sheet.h"
#include "ui/export/steps.h"
#include "ui/export/stop_figures.h"
#include "ui/export/tree_export.h"
#include "ui/widgets/drawing.h"

#include <QBuffer>

namespace huisu {

namespace {

constexpr int kPreviewLines = 200;
constexpr std::size_t kPreviewShots = 4;

Result<Preview> firstLines(const FormatWriter& write, const ExportRequest& request,
                           const Progress& progress) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    return write(request, buffer, progress).map([&](const Exported&) {
        const QString text = QString::fromUtf8(buffer.data());
        const QString start = text.section('\n', 0, kPreviewLines - 1);
        return Preview(start.size() + 1 < text.size() ? start + "\n…" : start);
    });
}

Result<Preview> previewOf(const Figure& figure, const Progress& progress) {
    if (!progress.goesOn(0))
        return cancelled();
    QImage image = figure.scaled(2).shrunkInto({1400, 1000}).toImage(progress.stop);
    if (!progress.goesOn(1))
        return cancelled();
    return image;
}

Result<Preview> movieOf(const ExportRequest& request, std::vector<Shot> shots, const Progress& progress) {
    shots.resize(qMin(shots.size(), kPreviewShots));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    return writeGif(request, std::move(shots), kExportBudget, buffer, progress).map([&] {
        return Preview(Movie{buffer.data()});
    });
}

} // namespace

FormatPreviewer textPreviewer(const FormatWriter& write) {
    return std::bind_front(firstLines, write);
}

Result<Preview> previewSteps(ExportRequest request, const Progress& progress) {
    request.cap = qMin<std::uint64_t>(request.cap, kPreviewLines);
    return firstLines(writeSteps, request, progress);
}

Result<Preview> previewSheet(ExportRequest request, const Progress& progress) {
    request.stop = progress.stop;
    return previewOf(solutionSheet(request), progress);
}

FormatPreviewer pagesPreviewer(const PageMaker& makePages) {
    return [makePages](ExportRequest request, const Progress& progress) {
        request.stop = progress.stop;
        return makePages(request, usualPaper().size(QPageSize::Point))
            .and_then([&](std::vector<Figure> pages) {
                pages.resize(qMin<std::size_t>(pages.size(), 2));
                for (Figure& page : pages)
                    page = page.on(Qt::white);
                return previewOf(rowOf(std::move(pages), 24), progress);
            });
    };
}

Result<Preview> previewLessonPage(ExportRequest request, const Progress& progress) {
    request.stop = progress.stop;
    request.lesson.stops.resize(qMin<std::size_t>(request.lesson.stops.size(), 1));
    return visitsOf(request, 0).and_then([&](const std::vector<Visit>& visits) {
        constexpr double kWidth = 900;
        const Visit& visit = visits.front();
        const Figure note =
            textFigure(shortened(visit.stop.note), kWidth, {pictureFont(20), request.theme.text});
        const Figure page = columnOf({note, stopFigure(visit, kWidth, request.theme)}, 12);
        return previewOf(page.padded(24).on(request.theme.surface), progress);
    });
}

Result<Preview> previewTree(const ExportRequest& request, const Progress& progress) {
    return cappedTree(request, progress).and_then([&](const Tree& tree) {
        return previewOf(treeSheet(tree, request), progress);
    });
}

Result<Preview> previewSolutionMovie(const ExportRequest& request, const Progress& progress) {
    return movieOf(request, solutionShots(request), progress);
}

Result<Preview> previewSearchMovie(ExportRequest request, const Progress& progress) {
    request.cap = qMin<std::uint64_t>(request.cap, kPreviewShots);
    return searchShots(request, progress).and_then([&](const std::vector<Shot>& shots) {
        return movieOf(request, shots, progress);
    });
}

} // namespace huisu
