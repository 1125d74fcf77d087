#include "core/puzzles/sudoku/text/blocks.h"

#include "core/puzzles/sudoku/rules/grid.h"

#include <map>
#include <span>

namespace huisu::sudoku {

namespace {

constexpr std::size_t kRows = kSide;
constexpr std::size_t kTwoBands = 6;

/// The first row of a table may be a heading: empty, or the numbers of the columns.
bool isHeading(const LineScan& scan) {
    return !scan.hasDigits() || scan.cells == std::vector<std::uint8_t>{1, 2, 3, 4, 5, 6, 7, 8, 9};
}

/// Whether each of nine rows has its own number in front of nine cells.
bool areNumbered(std::span<const Row> rows) {
    int number = 0;
    return rows.size() == kRows && std::ranges::all_of(rows, [&](const Row& row) {
               return row.scan.cells.size() == kRows + 1 && row.scan.cells.front() == ++number;
           });
}

/// A sheet may have empty rows and an empty column around its grids. They go only where that leaves no doubt.
void trimSheet(std::vector<Row>& rows) {
    const auto isEmpty = [](const Row& row) {
        return row.scan.fromSpreadsheet && row.scan.strayColumn == 0 && !row.scan.hasDigits();
    };
    const auto empty = static_cast<std::size_t>(std::ranges::count_if(rows, isEmpty));
    const bool isOneSheet =
        std::ranges::all_of(rows, [](const Row& row) { return row.scan.fromSpreadsheet; });
    if (isOneSheet && empty < kRows && empty < rows.size() && (rows.size() - empty) % kRows == 0)
        std::erase_if(rows, isEmpty);

    const auto isWide = [](const Row& row) {
        return row.scan.fromSpreadsheet && row.scan.cells.size() == kRows + 1;
    };
    const auto isMargin = [&](std::size_t column) {
        return std::ranges::all_of(
            rows, [&](const Row& row) { return !isWide(row) || row.scan.cells[column] == 0; });
    };
    // A row with a digit or mark in all nine cells has already lost its margin. Any other must be wide.
    const bool allWide =
        std::ranges::all_of(rows, [&](const Row& row) { return isWide(row) || !row.scan.fromSpreadsheet; });
    const bool onLeft = isMargin(0);
    if (!allWide || onLeft == isMargin(kRows))
        return;
    for (Row& row : rows) {
        if (isWide(row))
            row.scan.cells.erase(onLeft ? row.scan.cells.begin() : row.scan.cells.end() - 1);
    }
}

class Splitter {
public:
    Splitter(const Text& text, const std::function<void(const Block&)>& take) : text_(text), take_(take) {}

    void run() {
        for (const Line& line : text_.lines())
            feed(line, LineScan::of(line.text));
        endGrid();
    }

private:
    void feed(const Line& line, LineScan scan) {
        using Kind = LineScan::Kind;
        switch (kindOf(scan)) {
        case Kind::Empty: endParagraph(); break;
        case Kind::Comment: break;
        case Kind::Border: ruledOff_ = ruledOff_ || paragraph_.size() == 1; break;
        case Kind::Scrap:
        case Kind::Title:
            endGrid();
            // In an .sdk file this section is a player's progress with the puzzle above it.
            isProgress_ = line.text.trimmed() == u"[State]";
            break;
        case Kind::Cells: paragraph_.push_back({line.number, std::move(scan)}); break;
        case Kind::Grids:
            endGrid();
            emitGrids(line.number, scan);
            break;
        }
    }

    /// What a line is, now that its neighbours are known.
    LineScan::Kind kindOf(const LineScan& scan) {
        using Kind = LineScan::Kind;
        const bool midGrid = !paragraph_.empty() && (block_.size() + paragraph_.size()) % kRows != 0;
        if (scan.kind == Kind::Scrap && midGrid)
            return Kind::Cells;
        if (scan.kind != Kind::Cells)
            return scan.kind;
        if (scan.doubt != LineScan::Doubt::None && !scan.hasDigits() && !isBlankMark(scan.doubt))
            return Kind::Border;
        return scan.cells.size() > kCells / 2 ? Kind::Grids : Kind::Cells;
    }

    bool isBlankMark(LineScan::Doubt mark) {
        const auto [known, isNew] = blankMarks_.try_emplace(mark);
        if (isNew) {
            known->second = std::ranges::any_of(text_.lines(), [&](const Line& line) {
                const LineScan scan = LineScan::of(line.text);
                return scan.kind == LineScan::Kind::Cells && scan.doubt == mark && scan.hasDigits();
            });
        }
        return known->second;
    }

    void emitGrids(int line, const LineScan& scan) {
        const std::size_t size = scan.kind == LineScan::Kind::Grids ? kCells : scan.cells.size();
        for (std::size_t start = 0; start < scan.cells.size(); start += size) {
            const auto cells = std::span(scan.cells).subspan(start, size);
            block_.push_back({line,
                              {.kind = LineScan::Kind::Grids,
                               .cells = {cells.begin(), cells.end()},
                               .strayColumn = scan.strayColumn,
                               .stray = scan.stray}});
            emitBlock();
        }
    }

    void dropCoordinates() {
        if (paragraph_.size() == kRows + 1 && isHeading(paragraph_.front().scan) &&
            (ruledOff_ || areNumbered(std::span(paragraph_).subspan(1))))
            paragraph_.erase(paragraph_.begin());
        if (areNumbered(paragraph_))
            for (Row& row : paragraph_)
                row.scan.cells.erase(row.scan.cells.begin());
    }

    void endParagraph() {
        trimSheet(paragraph_);
        dropCoordinates();
        // The last band of one grid may stand right above the first of the next.
        const bool joinsTwoGrids = block_.size() == kTwoBands && paragraph_.size() == kTwoBands;
        if (block_.size() + paragraph_.size() > kRows && !joinsTwoGrids)
            emitBlock();
        const bool splits = paragraph_.size() <= kRows || paragraph_.size() % kRows == 0;
        for (Row& row : paragraph_) {
            block_.push_back(std::move(row));
            if (splits && block_.size() == kRows)
                emitBlock();
        }
        // Blank lines may part the bands of a grid, or all its rows, and nothing else.
        if (!splits || (paragraph_.size() > 1 && block_.size() % 3 != 0))
            emitBlock();
        paragraph_.clear();
        ruledOff_ = false;
    }

    void endGrid() {
        endParagraph();
        emitBlock();
    }

    void emitBlock() {
        if (block_.empty())
            return;
        if (!std::exchange(isProgress_, false))
            take_(block_);
        block_.clear();
    }

    const Text& text_;
    const std::function<void(const Block&)>& take_;
    std::map<LineScan::Doubt, bool> blankMarks_;
    std::vector<Row> paragraph_; ///< rows since the last blank line
    Block block_;
    bool ruledOff_ = false; ///< a border follows the paragraph's first row
    bool isProgress_ = false;
};

} // namespace

void forEachBlock(const Text& text, const std::function<void(const Block&)>& take) {
    Splitter(text, take).run();
}

} // namespace huisu::sudoku
