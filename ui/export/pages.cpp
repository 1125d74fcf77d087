#include "ui/export/pages.h"

#include "core/language/tr.h"
#include "ui/widgets/drawing.h"

#include <QLocale>
#include <QPageRanges>
#include <QPrinter>

namespace huisu {

namespace {

constexpr double kPageMargin = 50;

Figure pageOf(const Figure& content, const Figure& footer, const QSizeF& paper) {
    return {paper, [=](QPainter& painter) {
                content.paintAt(painter, {kPageMargin, kPageMargin});
                footer.paintAt(painter, {kPageMargin, paper.height() - 0.8 * kPageMargin});
            }};
}

} // namespace

Pager::Pager(const QSizeF& paper) : paper_(paper), room_(paper - QSizeF(2 * kPageMargin, 2 * kPageMargin)) {}

void Pager::add(const Figure& block, double gapAbove) {
    Figure fitted = block.shrunkInto(room_);
    if (pages_.empty() || used_ + gapAbove + fitted.height() > room_.height()) {
        pages_.emplace_back();
        used_ = gapAbove = 0;
    }
    pages_.back().push_back({{room_.width(), gapAbove}, [](QPainter&) {}});
    used_ += gapAbove + fitted.height();
    pages_.back().push_back(std::move(fitted));
}

void Pager::addSection(const QString& heading, std::vector<Figure> blocks, double gap) {
    const TextStyle style{pictureFont(15, QFont::Bold), Theme::light().text};
    if (const Figure whole = columnOf(blocks, gap); whole.height() < room_.height() / 4)
        blocks = {whole};
    add(columnOf({textFigure(heading, room_.width(), style), blocks.front()}, 6), 2 * kBlockGap);
    for (std::size_t index = 1; index < blocks.size(); ++index)
        add(blocks[index], gap);
}

void Pager::endSheet() {
    if (pages_.size() % 2 == 1)
        pages_.emplace_back();
    endPage();
}

std::vector<Figure> Pager::pages() const {
    const TextStyle style{pictureFont(9), Theme::light().muted, Qt::AlignHCenter};
    std::vector<Figure> pages;
    for (const std::vector<Figure>& blocks : pages_) {
        const QString number = Tr::tr("Page %1 of %2").arg(pages.size() + 1).arg(pages_.size());
        pages.push_back(pageOf(columnOf(blocks, 0), textFigure(number, room_.width(), style), paper_));
    }
    return pages;
}

Figure bodyText(const QString& text, double width) {
    return textFigure(text, width, {pictureFont(kBodySize), Theme::light().text});
}

std::vector<Figure> bodyLines(const QString& text, double width) {
    std::vector<Figure> lines;
    for (const QString& line : wrappedLines(text, pictureFont(kBodySize), width))
        lines.push_back(bodyText(line, width));
    return lines;
}

QPageSize usualPaper() {
    const bool american = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    return QPageSize(american ? QPageSize::Letter : QPageSize::A4);
}

Result<void> paintPages(const PageMaker& makePages, ExportRequest request, QPagedPaintDevice& device,
                        const Progress& progress) {
    const QSizeF paper = device.pageLayout().paintRect(QPageLayout::Point).size();
    request.stop = progress.stop;
    const Result<std::vector<Figure>> made = makePages(request, paper);
    if (!made || request.isAbandoned())
        return made ? cancelled() : failure(made.error());
    const std::vector<Figure>& pages = *made;
    const QPageRanges wanted = device.pageRanges();
    QPainter painter;
    if (!painter.begin(&device))
        return failure(Tr::tr("Printing could not be started."));
    bool pageInUse = false;
    for (int index = 0; index < std::ssize(pages); ++index) {
        if (!progress.goesOn(static_cast<double>(index) / static_cast<double>(pages.size()))) {
            if (auto* printer = dynamic_cast<QPrinter*>(&device))
                printer->abort();
            return cancelled();
        }
        if (!wanted.isEmpty() && !wanted.contains(index + 1))
            continue;
        if (std::exchange(pageInUse, true))
            device.newPage();
        pages[index].scaled(device.width() / paper.width()).paintAt(painter, {});
    }
    return {};
}

} // namespace huisu
