#include "ui/export/formats.h"

#include "core/io/files.h"
#include "core/language/tr.h"
#include "ui/export/animation.h"
#include "ui/export/budget.h"
#include "ui/export/figure.h"
#include "ui/export/html.h"
#include "ui/export/pages.h"
#include "ui/export/previews.h"
#include "ui/export/sheet.h"
#include "ui/export/steps.h"
#include "ui/export/tree_export.h"

#include <QFileInfo>
#include <QPdfWriter>

namespace huisu {

namespace {

constexpr int kUsualGifSteps = 20;

Exported put(const QByteArray& bytes, QIODevice& device, const QString& remark = {}) {
    device.write(bytes);
    return {remark};
}

Exported withoutRemark() {
    return {};
}

FormatWriter textWriter(TextFormat format) {
    return [format](const ExportRequest& request, QIODevice& device, const Progress&) {
        const bool titled = format == TextFormat::Readable && !request.title.isEmpty();
        return put(((titled ? request.heading() + "\n\n" : "") + request.report->text(format)).toUtf8(),
                   device);
    };
}

Result<Exported> writeSheetPng(const ExportRequest& request, QIODevice& device, const Progress& progress) {
    constexpr double kMostPixels = 24e6;
    const Figure sheet =
        solutionSheet(request).scaled(2).shrunkToPixels(kMostPixels).on(request.theme.surface);
    QImage image = sheet.toImage(progress.stop);
    if (!progress.goesOn(0.5))
        return cancelled();
    const QByteArray png = toPng(std::move(image).convertToFormat(QImage::Format_RGB32));
    if (png.isEmpty())
        return failure(Tr::tr("the picture could not be encoded"));
    return put(png, device);
}

Result<Exported> writeSheetSvg(const ExportRequest& request, QIODevice& device,
                               const Progress& /*progress*/) {
    if (!fitsInSvg(*request.puzzle))
        return tooLargeFor("SVG", *request.puzzle);
    return put(toSvg(solutionSheet(request), request.heading()), device);
}

FormatWriter pdfWriter(const PageMaker& makePages) {
    return [makePages](const ExportRequest& request, QIODevice& device, const Progress& progress) {
        QPdfWriter pdf(&device);
        pdf.setTitle(request.heading());
        pdf.setCreator("Huisu");
        pdf.setPageLayout({usualPaper(), QPageLayout::Portrait, {}});
        return paintPages(makePages, request, pdf, progress).map(withoutRemark);
    };
}

/// For a format that is made whole in memory.
FormatWriter
bytesWriter(const std::function<Result<QByteArray>(const ExportRequest&, const Progress&)>& make) {
    return [make](const ExportRequest& request, QIODevice& device, const Progress& progress) {
        return make(request, progress).map([&](const QByteArray& bytes) { return put(bytes, device); });
    };
}

Result<Exported> writeSearchGif(const ExportRequest& request, QIODevice& device, const Progress& progress) {
    // Reaching an early step takes no time beside painting.
    const double seeking = request.firstStep > 1'000'000 ? 0.5 : 0;
    auto shots = searchShots(request, progress.stage(0, seeking));
    if (!shots)
        return failure(shots.error());
    // Who asks for more steps than usual is ready to wait for them.
    const double budget = kExportBudget * qMax(1.0, static_cast<double>(shots->size()) / kUsualGifSteps);
    return writeGif(request, std::move(*shots), budget, device, progress.stage(seeking, 1))
        .map(withoutRemark);
}

Result<Exported> writeTreeSvg(const ExportRequest& request, QIODevice& device, const Progress& progress) {
    return cappedTree(request, progress).map([&](const Tree& tree) {
        return put(toSvg(treeSheet(tree, request), request.heading()), device, remarkOn(tree));
    });
}

Result<Exported> writeTreeDot(const ExportRequest& request, QIODevice& device, const Progress& progress) {
    return cappedTree(request, progress).map([&](const Tree& tree) {
        return put(toDot(tree, request), device, remarkOn(tree));
    });
}

Format textFormat(TextFormat format, const QString& extension, const QString& title,
                  const QString& description) {
    return {Content::Solution, extension,          title,
            description,       textWriter(format), textPreviewer(textWriter(format))};
}

} // namespace

std::vector<Format> allFormats() {
    using enum Content;
    constexpr bool kThemed = true;
    return {
        textFormat(TextFormat::Contest, "out", Tr::tr("Contest text"),
                   Tr::tr("The output that the contest's judge expects.")),
        textFormat(TextFormat::Readable, "txt", Tr::tr("Readable text"),
                   Tr::tr("The solution drawn and told in plain text.")),
        textFormat(TextFormat::Json, "json", "JSON", Tr::tr("The answer, for other programs to read.")),
        {Solution, "png", Tr::tr("PNG picture"),
         Tr::tr("The solution on one sheet, for slides and messages."), writeSheetPng, previewSheet, kThemed},
        {Solution, "svg", Tr::tr("SVG picture"), Tr::tr("The solution on one sheet, sharp at any size."),
         writeSheetSvg, previewSheet, kThemed},
        {Solution, "pdf", Tr::tr("PDF to print"),
         Tr::tr("The puzzle on a page of its own, then the steps and the answer."), pdfWriter(handoutPages),
         pagesPreviewer(handoutPages)},
        {Solution, "gif", Tr::tr("Animated GIF"), Tr::tr("The solution, played in a loop."),
         bytesWriter(solutionGif), previewSolutionMovie, kThemed},
        {Solution, "html", Tr::tr("Web page"),
         Tr::tr("One file that steps through the solution with buttons and arrow keys, offline."),
         bytesWriter(solutionPage), previewSolutionMovie, kThemed},
        {Search, "gif", Tr::tr("Animated GIF of a stretch"),
         Tr::tr("These steps of the search, played in a loop."), writeSearchGif, previewSearchMovie, kThemed,
         kUsualGifSteps, 500},
        {Search, "jsonl", Tr::tr("Steps as JSON Lines"),
         Tr::tr("One line for each step of the search, for other programs to read."), writeSteps,
         previewSteps, !kThemed, 100'000, 100'000'000},
        {Tree, "svg", Tr::tr("SVG picture of the tree"),
         Tr::tr("The tree as the window draws it, on one page."), writeTreeSvg, previewTree, kThemed, 500,
         20'000},
        {Tree, "dot", "Graphviz DOT", Tr::tr("The tree as a graph, for Graphviz to lay out."), writeTreeDot,
         textPreviewer(writeTreeDot), !kThemed, 2'000, 200'000},
        {Content::Lesson, "pdf", Tr::tr("PDF worksheet"),
         Tr::tr("Each stop with its rules, board, tree and question, and the answers at the end."),
         pdfWriter(worksheetPages), pagesPreviewer(worksheetPages)},
        {Content::Lesson, "html", Tr::tr("Web page of the lesson"),
         Tr::tr("One file that steps through the lesson and asks its questions, offline and on a phone too."),
         bytesWriter(lessonPage), previewLessonPage, kThemed},
    };
}

std::optional<int> findFormat(const QString& path, std::optional<Content> content) {
    const QString extension = QFileInfo(path).suffix().toLower();
    int index = 0;
    for (const Format& format : allFormats()) {
        if (format.extension == extension && content.value_or(format.content) == format.content)
            return index;
        ++index;
    }
    return std::nullopt;
}

Result<Exported> exportToFile(const Format& format, const ExportRequest& request, const QString& path,
                              const Progress& progress) {
    Exported exported;
    const auto write = [&](QIODevice& device) -> Result<void> {
        const auto written = format.write(request, device, progress);
        if (!written)
            return failure(written.error());
        if (!progress.goesOn(1))
            return cancelled();
        exported = *written;
        return {};
    };
    return writeFile(path, write).map([&] { return exported; });
}

} // namespace huisu
