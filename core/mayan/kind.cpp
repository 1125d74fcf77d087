#include "core/mayan/kind.h"

#include "core/mayan/examples.h"
#include "core/mayan/json.h"
#include "core/mayan/puzzle.h"
#include "core/mayan/reader.h"
#include "core/mayan/techniques.h"
#include "core/mayan/words.h"

namespace huisu::mayan {

namespace {

Technique pruning(const char* name, bool inTextbook, const QString& title, const QString& reason) {
    return {name, Technique::Role::Pruning, inTextbook, true, title, reason};
}

class MayanKind final : public Kind {
public:
    [[nodiscard]] QString id() const override { return "mayan"; }
    [[nodiscard]] QString title() const override { return Words::tr("Mayan"); }

    [[nodiscard]] QString rules() const override {
        return Words::tr(
            "Empty the board in **exactly** the given number of moves.\n\n"
            "- A move drags a block one cell right or left. Onto another block, the two swap. Into a gap, it "
            "falls, and so do the blocks that stood on it.\n"
            "- Then every row or column of three or more blocks of one colour vanishes, all at once. Blocks "
            "fall, and this repeats until nothing matches.\n"
            "- Swapping two equal blocks spends a move. Clearing the board too early is no solution.\n"
            "- A move is written `x y g`: column and row from 0 at the bottom left, then 1 for right, -1 for "
            "left, or 2 for up where vertical moves are allowed. The answer is the first solution in that "
            "order.\n"
            "- With *Fewest moves*, the answer is the shortest solution instead.\n\n"
            "**Drawing.** Pick a colour, then click or drag to paint; the right button erases. By keyboard, "
            "the arrows move the cursor, 1 to 9 and A to F place colours 1 to 15, 0 goes on to the next "
            "column, Enter places the picked colour, Delete erases, and + and - change the number of "
            "moves.\n\n"
            "**Playing.** Drag a block, or click it and then its neighbour. By keyboard, the arrows move the "
            "cursor, and Shift with an arrow drags the block. Clearing the board with moves to spare wins.");
    }

    [[nodiscard]] std::vector<Technique> techniques() const override {
        return {
            pruning(
                "left-into-gap", true, Words::tr("Left only into a gap"),
                Words::tr(
                    "Swapping a block left is the same as swapping its neighbour right, which comes first.")),
            pruning("few-left", true, Words::tr("One or two left"),
                    Words::tr("A colour with one or two blocks left can never make a run.")),
            pruning(
                "column-bound", false, Words::tr("Column bound"),
                Words::tr("A colour must reach columns where it can vanish, and a move shifts at most two "
                          "blocks by one column.")),
            pruning(
                "shared-moves", false, Words::tr("Shared moves"),
                Words::tr("Two blocks share a move only if they cross between the same columns in opposite "
                          "directions.")),
            pruning("failed-positions", false, Words::tr("Failed positions"),
                    Words::tr("A board that has failed with so many moves left will fail again.")),
            pruning(
                "last-moves", false, Words::tr("Last three moves"),
                Words::tr("The last three moves are played out at once, and the very last cannot clear the "
                          "board unless it makes a run.")),
            pruning(
                "one-equal-swap", false, Words::tr("One equal swap"),
                Words::tr(
                    "All swaps of equal colours leave the same board, so the first stands for them all.")),
            pruning(
                "one-order", false, Words::tr("One order only"),
                Words::tr("Two moves that touch different blocks and match nothing give the same board in "
                          "either order.")),
        };
    }

    [[nodiscard]] std::vector<CodeLine> pseudoCode() const override {
        return {
            {Words::tr("search(board, n):"), StepKind::Start},
            {"  " + Words::tr("if empty and n = 0: solved"), StepKind::Solution},
            {"  " + Words::tr("if empty or n = 0: return"), StepKind::Cut},
            {"  " + Words::tr("if a colour has 1 or 2: return"), StepKind::Cut, FewLeft},
            {"  " + Words::tr("if columns too far off: return"), StepKind::Cut, ColumnBound},
            {"  " + Words::tr("if routes need over n: return"), StepKind::Cut, SharedMoves},
            {"  " + Words::tr("if failed before: return"), StepKind::Cut, FailedPositions},
            {"  " + Words::tr("if n ≤ 3 cannot clear: return"), {}, LastMoves},
            {"  " + Words::tr("for each move (x, y, g):")},
            {"    " + Words::tr("skip a left swap"), {}, LeftIntoGap},
            {"    " + Words::tr("skip a second equal swap"), {}, OneEqualSwap},
            {"    " + Words::tr("skip a second order"), {}, OneOrder},
            {"    " + Words::tr("move, fall and clear"), StepKind::Try},
            {"    " + Words::tr("search(new board, n - 1)")},
            {"    " + Words::tr("take the move back"), StepKind::Backtrack},
            {"  " + Words::tr("remember this failure"), {}, FailedPositions},
        };
    }

    [[nodiscard]] int detectionOrder() const override { return 3; }
    [[nodiscard]] bool recognises(const Text& text) const override { return looksLikeMayan(text); }

    [[nodiscard]] std::vector<OptionSpec> options() const override {
        return {sizeOption(),
                verticalOption(),
                fewestOption(),
                {"moves", "N", Words::tr("Mayan: the number of moves, in place of the file's.")}};
    }

    [[nodiscard]] Result<std::vector<Entry>> read(const Text& text, const Options& options) const override {
        return readLevels(text, options);
    }

    [[nodiscard]] Result<PuzzlePtr> fromJson(const QJsonObject& json) const override {
        return levelFromJson(json).map(makePuzzle);
    }

    [[nodiscard]] std::vector<Example> examples() const override { return makeExamples(); }

    [[nodiscard]] PuzzlePtr cleared(const Puzzle& like) const override {
        Level level = levelOf(like);
        level.board = {};
        return makePuzzle(level);
    }
};

} // namespace

const Kind& kind() {
    static const MayanKind instance;
    return instance;
}

} // namespace huisu::mayan
