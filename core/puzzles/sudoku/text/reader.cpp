#include "core/puzzles/sudoku/text/reader.h"

#include "core/language/tr.h"
#include "core/puzzles/sudoku/sudoku.h"
#include "core/puzzles/sudoku/text/blocks.h"

namespace huisu::sudoku {

namespace {

bool isOneLine(const Block& block) {
    return block.front().scan.kind == LineScan::Kind::Grids;
}

/// Sure of about nine rows of about nine cells, or of about 81 cells in a row.
Claim claimOf(const Block& block) {
    const auto rowsNear = [&](int size, int tolerance) {
        return std::ranges::count_if(
            block, [&](const Row& row) { return std::abs(std::ssize(row.scan.cells) - size) <= tolerance; });
    };
    const bool isGridShaped =
        isOneLine(block)
            ? rowsNear(kCells, kGridLengthSlack) == 1
            : rowsNear(kSide, 1) >= kSide || (block.size() >= kSide - 1 && rowsNear(kSide, 0) > kSide / 2);
    if (!isGridShaped)
        return Claim::Trace;
    return block.size() <= kSide + 1 ? Claim::Sure : Claim::Likely;
}

Result<Grid> gridOf(const Block& block) {
    const int expected = isOneLine(block) ? kCells : kSide;
    for (const auto& [line, scan] : block) {
        const auto cells = static_cast<int>(scan.cells.size());
        if (scan.strayColumn != 0)
            return failure(
                Tr::tr("%1 is neither a digit from 1 to 9 nor a blank").arg(Token{scan.stray}.quoted()), line,
                scan.strayColumn);
        if (cells != expected && isOneLine(block))
            return failure(Tr::tr("this line has %n cell(s), and a grid needs 81", nullptr, cells), line, 1);
        if (cells != expected)
            return failure(Tr::tr("this row has %n cell(s), and needs 9", nullptr, cells), line, 1);
    }
    if (const auto rows = static_cast<int>(block.size()); rows * expected != kCells)
        return failure(Tr::tr("the grid that starts here has %n row(s), and needs 9", nullptr, rows),
                       block.front().line, 1);
    Grid grid{};
    auto* end = grid.data();
    for (const Row& row : block)
        end = std::ranges::copy(row.scan.cells, end).out;
    return grid;
}

std::vector<Doubt> doubtsOf(const Block& block) {
    const auto noted = std::ranges::find_if(block, [](const Row& row) { return row.scan.noteColumn != 0; });
    if (noted == block.end())
        return {};
    return {{{Tr::tr("the text to the right of the grid's frame is passed over"), noted->line,
              noted->scan.noteColumn}}};
}

} // namespace

std::vector<Entry> readGrids(const Text& text) {
    std::vector<Entry> entries;
    forEachBlock(text, [&](const Block& block) {
        entries.push_back({gridOf(block).map(makePuzzle),
                           {block.front().line, block.back().line},
                           claimOf(block),
                           doubtsOf(block)});
    });
    return entries;
}

} // namespace huisu::sudoku
