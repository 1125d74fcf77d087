#include "ui/export/handout.h"

#include "core/language/tr.h"
#include "ui/export/sheet.h"
#include "ui/puzzles/puzzles.h"
#include "ui/widgets/drawing.h"

#include <QLocale>
#include <QPageRanges>
#include <QPrinter>

namespace huisu {

namespace {

constexpr double kPageMargin = 50;
constexpr double kBlockGap = 12;
constexpr double kLineGap = 2;
constexpr int kBodySize = 11;
constexpr double kLegibleScale = 0.2;

/// Fills pages from the top with blocks, none of which is split.
class Pager {
public:
    explicit Pager(const QSizeF& room) : room_(room) {}

    void add(const Figure& block, double gapAbove = kBlockGap) {
        Figure fitted = block.shrunkInto(room_);
        if (pages_.empty() || used_ + gapAbove + fitted.height() > room_.height()) {
            pages_.emplace_back();
            used_ = gapAbove = 0;
        }
        pages_.back().push_back({{room_.width(), gapAbove}, [](QPainter&) {}});
        used_ += gapAbove + fitted.height();
        pages_.back().push_back(std::move(fitted));
    }

    /// The heading stays on one page with the first block, and a short section is not split at all.
    void addSection(const QString& heading, std::vector<Figure> blocks, double gap = kBlockGap) {
        const TextStyle style{pictureFont(15, QFont::Bold), Theme::light().text};
        if (const Figure whole = columnOf(blocks, gap); whole.height() < room_.height() / 4)
            blocks = {whole};
        add(columnOf({textFigure(heading, room_.width(), style), blocks.front()}, 6), 2 * kBlockGap);
        for (std::size_t index = 1; index < blocks.size(); ++index)
            add(blocks[index], gap);
    }

    void endPage() { used_ = room_.height(); }
    [[nodiscard]] double heightLeft() const { return room_.height() - used_ - kBlockGap; }
    [[nodiscard]] const std::vector<std::vector<Figure>>& pages() const { return pages_; }

private:
    QSizeF room_;
    double used_ = 0;
    std::vector<std::vector<Figure>> pages_;
};

Figure bodyText(const QString& text, double width) {
    return textFigure(text, width, {pictureFont(kBodySize), Theme::light().text});
}

/// A block for each line, so that a long text can run over pages.
std::vector<Figure> bodyLines(const QString& text, double width) {
    std::vector<Figure> lines;
    for (const QString& line : wrappedLines(text, pictureFont(kBodySize), width))
        lines.push_back(bodyText(line, width));
    return lines;
}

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

std::vector<Figure> answerLines(const ExportRequest& request, double width) {
    std::vector<Figure> lines = {verdictFigure(request, width, kBodySize + 1)};
    if (const Solution* solution = request.solution())
        std::ranges::copy(bodyLines(request.puzzle->contestAnswer(*solution), width),
                          std::back_inserter(lines));
    return lines;
}

Figure pageOf(const Figure& content, const Figure& footer, const QSizeF& paper) {
    return {paper, [=](QPainter& painter) {
                content.paintAt(painter, {kPageMargin, kPageMargin});
                footer.paintAt(painter, {kPageMargin, paper.height() - 0.8 * kPageMargin});
            }};
}

} // namespace

std::vector<Figure> handoutPages(ExportRequest request, const QSizeF& paper) {
    request.theme = Theme::light();
    const Theme& theme = request.theme;
    const QSizeF room = paper - QSizeF(2 * kPageMargin, 2 * kPageMargin);
    const double width = room.width();
    const Scene task = request.puzzle->scene();

    Pager pager(room);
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
    pager.addSection(Tr::tr("Answer"), answerLines(request, width), kLineGap);

    std::vector<Figure> pages;
    for (const std::vector<Figure>& blocks : pager.pages()) {
        const QString number = Tr::tr("Page %1 of %2").arg(pages.size() + 1).arg(pager.pages().size());
        const Figure footer = textFigure(number, width, {pictureFont(9), theme.muted, Qt::AlignHCenter});
        pages.push_back(pageOf(columnOf(blocks, 0), footer, paper));
    }
    return pages;
}

QPageSize usualPaper() {
    const bool american = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    return QPageSize(american ? QPageSize::Letter : QPageSize::A4);
}

Result<void> paintHandout(const ExportRequest& request, QPagedPaintDevice& device, const Progress& progress) {
    const QSizeF paper = device.pageLayout().paintRect(QPageLayout::Point).size();
    const std::vector<Figure> pages = handoutPages(request, paper);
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
