#include "core/sudoku/kind.h"

#include "core/sudoku/examples.h"
#include "core/sudoku/puzzle.h"
#include "core/sudoku/reader.h"
#include "core/sudoku/techniques.h"
#include "core/sudoku/words.h"

#include <QJsonArray>
#include <QJsonObject>

namespace huisu::sudoku {

namespace {

class SudokuKind final : public Kind {
public:
    QString id() const override { return "sudoku"; }
    QString title() const override { return Words::tr("Target sudoku"); }

    QString rules() const override {
        const QStringList paragraphs{
            Words::tr("Fill the grid so that every row, column and 3×3 box holds the digits 1 to 9. A cell "
                      "scores its digit times its weight: **10** in the centre, then **9**, **8**, **7** and "
                      "**6** ring by ring. The answer is the highest score of any completion, givens "
                      "included, or -1 if there is none."),
            Words::tr("**Only 17 cells matter.** Every row, column and box adds up to 45, so a complete grid "
                      "scores 2745, plus the centre, plus the four 2×2 corner blocks, plus the four corners "
                      "once more."),
            Words::tr("**To enter a puzzle,** click a cell or move with the arrow keys, and type its digit. "
                      "The cursor moves on by itself, and 0 or a full stop leaves a blank, so a grid can be "
                      "typed straight through. Delete or a right-click empties a cell."),
            Words::tr("**To play,** choose a cell and type a digit. With Pencil on, or with Shift held, "
                      "digits are pencil marks; Insert switches the pencil. You win by completing the grid "
                      "with the best possible score.")};
        return paragraphs.join("\n\n");
    }

    std::vector<Technique> techniques() const override { return describeTechniques(); }
    std::vector<CodeLine> pseudoCode() const override { return describeSearch(); }

    int detectionOrder() const override { return 2; }
    bool recognises(const Text& text) const override { return looksLikeSudoku(text); }
    Result<std::vector<Entry>> read(const Text& text, const Options& /*options*/) const override {
        return readGrids(text);
    }

    Result<PuzzlePtr> fromJson(const QJsonObject& json) const override {
        const QJsonArray rows = json["givens"].toArray();
        Grid grid{};
        for (int cell = 0; cell < kCells; ++cell) {
            const QJsonArray row = rows.at(rowOf(cell)).toArray();
            const int digit = row.at(columnOf(cell)).toInt(-1);
            if (rows.size() != kSide || row.size() != kSide || digit < 0 || digit > kSide)
                return failure(Words::tr("\"givens\" must be nine lists of nine numbers from 0 to 9"));
            grid[cell] = static_cast<std::uint8_t>(digit);
        }
        return makePuzzle(grid);
    }

    std::vector<Example> examples() const override { return makeExamples(); }
    PuzzlePtr cleared(const Puzzle& /*like*/) const override { return makePuzzle({}); }
};

} // namespace

const Kind& kind() {
    static const SudokuKind instance;
    return instance;
}

} // namespace huisu::sudoku
