#pragma once

#include "ui/export/figure.h"
#include "ui/export/request.h"

#include <QPagedPaintDevice>

namespace huisu {

// Paper is measured in points. It is white, so the request's theme is not used.

inline constexpr int kBodySize = 11;
inline constexpr double kBlockGap = 12;
inline constexpr double kLineGap = 2;

/// Fills pages from the top with blocks, none of which is split.
class Pager {
public:
    explicit Pager(const QSizeF& paper);

    void add(const Figure& block, double gapAbove = kBlockGap);
    /// The heading stays on one page with the first block, and a short section is not split at all.
    void addSection(const QString& heading, std::vector<Figure> blocks, double gap = kBlockGap);
    void endPage() { used_ = room_.height(); }
    /// What follows is not on the back of what came before, where both sides are printed.
    void endSheet();

    /// Inside the margins.
    [[nodiscard]] QSizeF room() const { return room_; }
    [[nodiscard]] double heightLeft() const { return room_.height() - used_ - kBlockGap; }
    /// With their numbers.
    [[nodiscard]] std::vector<Figure> pages() const;

private:
    QSizeF paper_;
    QSizeF room_;
    double used_ = 0;
    std::vector<std::vector<Figure>> pages_;
};

Figure bodyText(const QString& text, double width);
/// A block for each line, so that a long text can run over pages.
std::vector<Figure> bodyLines(const QString& text, double width);

/// Letter or A4, as the system's locale has it.
QPageSize usualPaper();

using PageMaker = std::function<Result<std::vector<Figure>>(ExportRequest, const QSizeF& paper)>;

/// The puzzle stands alone on the first page, which can be handed out by itself; the steps and the answer
/// follow.
Result<std::vector<Figure>> handoutPages(ExportRequest request, const QSizeF& paper);
/// The stops of the request's lesson, and the answers on sheets of their own, which a teacher can keep back.
Result<std::vector<Figure>> worksheetPages(ExportRequest request, const QSizeF& paper);

/// Paints the pages that the device asks for.
Result<void> paintPages(const PageMaker& makePages, ExportRequest request, QPagedPaintDevice& device,
                        const Progress& progress);

} // namespace huisu
