#include "ui/export/budget.h"

#include "core/language/tr.h"
#include "ui/puzzles/puzzles.h"
#include "ui/widgets/drawing.h"

namespace huisu {

namespace {

std::size_t cellsIn(const Puzzle& puzzle) {
    return painterOf(puzzle).cells(*puzzle.scene().phases.front().picture).size();
}

} // namespace

double costOfDrawing(const Puzzle& puzzle) {
    constexpr double kPerCell = 0.014;
    constexpr double kCellArea = 60 * 60;
    constexpr double kMostBesideCells = 400;
    // Its area also counts what stands beside the cells, but a long thin picture is mostly margin.
    const QSizeF size = painterOf(puzzle).size(*puzzle.scene().phases.front().picture);
    const double cells = qMin(size.width() * size.height() / kCellArea,
                              static_cast<double>(cellsIn(puzzle)) + kMostBesideCells);
    return kPerCell * cells;
}

bool fitsInSvg(const Puzzle& puzzle) {
    // Each takes 13 KB while the file is being made.
    constexpr std::size_t kMostCells = 16'000;
    return cellsIn(puzzle) <= kMostCells;
}

tl::unexpected<Diagnostic> tooLargeFor(const QString& format, const Puzzle& puzzle) {
    return failure(Tr::tr("with %1 cells, the picture is too large for %2; export it as PNG, PDF or text")
                       .arg(fullCount(cellsIn(puzzle)), format));
}

} // namespace huisu
