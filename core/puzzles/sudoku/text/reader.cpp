#include "core/puzzles/sudoku/text/reader.h"

#include "core/language/tr.h"
#include "core/puzzles/sudoku/sudoku.h"
#include "core/puzzles/sudoku/text/blocks.h"

namespace huisu::sudoku {

namespace {

bool isOneLine(const Block& block) {
    return block.rows.front().scan.kind == LineScan::Kind::Grids;
}

/// Numbers of one or two digits, of which only the last is 0.
bool isZeroEndedList(const Line& line) {
    const std::vector<Token> tokens = tokensOf(line.withoutComment());
    const auto isItem = [](const Token& token) { return token.text.size() <= 2 && token.number() > 0; };
    return !tokens.empty() && tokens.back().number() == 0 &&
           std::all_of(tokens.begin(), tokens.end() - 1, isItem);
}

bool isLoneNumber(const Row& row) {
    return row.scan.cells.size() <= 2;
}

/// Lists that end at their only 0 are the columns of tall boards, and a number among them starts the next
/// board.
bool areZeroEndedLists(const Block& block, const Text& text) {
    return std::ranges::all_of(block.rows, [&](const Row& row) {
        return isLoneNumber(row) || isZeroEndedList(text.lines()[row.line - 1]);
    });
}

bool isGridShaped(const Block& block) {
    const auto rowsNear = [&](int size, int tolerance) {
        return std::ranges::count_if(block.rows, [&](const Row& row) {
            return std::abs(std::ssize(row.scan.cells) - size) <= tolerance;
        });
    };
    if (isOneLine(block))
        return rowsNear(kCells, kGridLengthSlack) == 1;
    return rowsNear(kSide, 1) >= kSide || (block.rows.size() >= kSide - 1 && rowsNear(kSide, 0) > kSide / 2);
}

Result<Grid> gridOf(const Block& block) {
    const int expected = isOneLine(block) ? kCells : kSide;
    for (const auto& [line, scan] : block.rows) {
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
    if (const auto rows = static_cast<int>(block.rows.size()); rows * expected != kCells)
        return failure(Tr::tr("the grid that starts here has %n row(s), and needs 9", nullptr, rows),
                       block.rows.front().line, 1);
    Grid grid{};
    auto* end = grid.data();
    for (const Row& row : block.rows)
        end = std::ranges::copy(row.scan.cells, end).out;
    return grid;
}

bool isMeantAsGrid(const Block& block, const Text& text) {
    if (!isGridShaped(block))
        return false;
    // Several boards, in columns or as pictures, each after its number of moves.
    const bool followsNumber = Token{block.title}.number().has_value();
    if (followsNumber && block.rows.size() > kSide && std::ranges::any_of(block.rows, isLoneNumber))
        return false;
    // A whole grid may have all its blanks in the last column.
    return !areZeroEndedLists(block, text) || (gridOf(block) && !followsNumber);
}

} // namespace

bool looksLikeSudoku(const Text& text) {
    bool found = false;
    forEachBlock(text, [&](const Block& block) {
        found = isMeantAsGrid(block, text);
        return !found;
    });
    return found;
}

std::vector<Entry> readGrids(const Text& text) {
    std::vector<Entry> entries;
    forEachBlock(text, [&](const Block& block) {
        entries.push_back({gridOf(block).map(makePuzzle), block.rows.front().line, block.title});
        return true;
    });
    return entries;
}

} // namespace huisu::sudoku
