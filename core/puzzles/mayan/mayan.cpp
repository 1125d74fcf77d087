#include "core/puzzles/mayan/mayan.h"

#include "core/contract/search.h"
#include "core/language/tr.h"
#include "core/puzzles/mayan/examiner/examiner.h"
#include "core/puzzles/mayan/story/game.h"
#include "core/puzzles/mayan/story/replay.h"
#include "core/puzzles/mayan/story/story.h"
#include "core/puzzles/mayan/text/json.h"
#include "core/puzzles/mayan/text/options.h"
#include "core/puzzles/mayan/text/reader.h"
#include "core/puzzles/mayan/text/writer.h"

namespace huisu::mayan {

namespace {

class MayanPuzzle final : public Puzzle {
public:
    explicit MayanPuzzle(const Level& level) : level_(level) {}

    [[nodiscard]] const Level& level() const { return level_; }

    [[nodiscard]] const Kind& kind() const override { return mayan::kind(); }
    [[nodiscard]] std::vector<Problem> problems() const override { return problemsOf(level_); }
    [[nodiscard]] QString otherRulesHint() const override {
        if (level_.size.width != kMoveTheBox.size.width || (level_.vertical && level_.fewest))
            return {};
        return Tr::tr("A board of 7 columns may be from Move the Box, where blocks also swap vertically and "
                      "moves may be left over (--vertical --fewest).");
    }
    [[nodiscard]] QString text() const override { return levelText(level_); }
    [[nodiscard]] Options options() const override { return optionsOf(level_); }
    [[nodiscard]] QJsonObject toJson() const override { return jsonOf(level_); }
    [[nodiscard]] Scene scene() const override { return taskScene(level_); }
    [[nodiscard]] QString rulesInBrief() const override {
        return level_.vertical
                   ? Tr::tr("A move swaps a block with a neighbour, or pushes it sideways into a "
                            "gap. Blocks fall, and three or more alike in a row or column vanish.")
                   : Tr::tr("A move swaps a block with its left or right neighbour, or pushes it into a gap. "
                            "Blocks fall, and three or more alike in a row or column vanish.");
    }

    [[nodiscard]] Outcome solve(const Settings& settings, const Limits& limits) const override {
        return solveModel(Model(level_, settings), limits);
    }
    [[nodiscard]] std::unique_ptr<Search> search(const Settings& settings) const override {
        return std::make_unique<ModelSearch<Model>>(std::make_shared<const Model>(level_, settings),
                                                    narrator());
    }
    [[nodiscard]] QString label(Choice choice) const override { return labelOf(choice); }
    [[nodiscard]] ChoiceWords wordsFor(Choice choice, int depth) const override {
        return wordsOf(level_, choice, depth);
    }

    [[nodiscard]] QString contestAnswer(const Solution& solution) const override {
        return answerText(movesOf(solution.values));
    }
    [[nodiscard]] QString readableAnswer(const Solution& solution) const override {
        return readableText(level_, movesOf(solution.values));
    }
    [[nodiscard]] QJsonObject jsonAnswer(const Solution& solution) const override {
        return answerToJson(movesOf(solution.values));
    }
    [[nodiscard]] std::vector<Scene> replay(const Solution& solution) const override {
        return replayOf(level_, movesOf(solution.values));
    }
    [[nodiscard]] std::vector<Scene> storyboard(const Solution& solution) const override {
        return storyboardOf(level_, movesOf(solution.values));
    }
    [[nodiscard]] QString goalOfGame() const override {
        return Tr::tr("Clear the board in at most %n move(s).", nullptr, level_.moves);
    }
    [[nodiscard]] GamePtr play() const override { return std::make_shared<MayanGame>(level_); }

private:
    Level level_;
};

} // namespace

PuzzlePtr makePuzzle(const Level& level) {
    return std::make_shared<MayanPuzzle>(level);
}

const Level& levelOf(const Puzzle& puzzle) {
    return dynamic_cast<const MayanPuzzle&>(puzzle).level();
}

PuzzlePtr contestPuzzle(int moves, const Columns& columns) {
    return makePuzzle({.board = boardOf({}, columns), .moves = moves});
}

namespace {

std::vector<Example> makeExamples() {
    const Size box = kMoveTheBox.size;
    const Columns boxes{{1, 2, 2}, {2}, {1, 3, 2, 3, 3}, {1, 4, 2, 5, 4, 4}, {5, 2, 6}, {5, 4}, {6, 6, 4, 4}};
    return {
        {Tr::tr("First steps"), Tr::tr("Two moves, found after some twenty dead ends and one pruning."),
         contestPuzzle(2, {{1, 2}, {3, 3, 2, 2, 3}, {1, 3, 2, 2, 3}, {1, 2, 3}, {3}})},
        {Tr::tr("Crossing lines"), Tr::tr("A row and a column that share a block vanish at the same time."),
         contestPuzzle(1, {{2, 3}, {1, 3}, {2, 1, 1, 2, 3}, {1}, {1}})},
        {Tr::tr("A cascade"), Tr::tr("One swap, and every fall makes the next line of three."),
         contestPuzzle(1, {{1}, {2, 3, 2, 2, 1, 4}, {1, 5, 5, 1, 3, 4, 3}, {4, 3, 3, 5, 1, 1}, {3}})},
        {Tr::tr("A move to spare"),
         Tr::tr("One move would do, but two must be made: swapping equal colours spends one."),
         contestPuzzle(2, {{1, 2}, {3, 1, 2}, {3, 1, 3, 2}, {}, {}})},
        {Tr::tr("Impossible"),
         Tr::tr("Three moves would do, but proving that two cannot takes the whole tree."),
         contestPuzzle(2, {{1, 2, 2}, {1}, {2, 3}, {1, 3, 3}, {}})},
        {Tr::tr("The contest's sample"),
         Tr::tr("With three moves, the textbook search already tries hundreds of positions."),
         contestPuzzle(3, {{1}, {2, 1}, {2, 3, 4}, {3, 1}, {2, 4, 3, 4}})},
        {Tr::tr("Counting columns"),
         Tr::tr("The fast techniques need a handful of positions where the textbook needs thousands."),
         contestPuzzle(3, {{1, 2, 1, 1, 2}, {2, 2, 3}, {2, 4, 3, 5, 4}, {3, 2, 5}, {4, 4, 5, 4, 4}}),
         Strategy::Fast},
        {Tr::tr("Move the Box"),
         Tr::tr("With vertical moves and the fewest moves, the search deepens one move at a time."),
         makePuzzle({boardOf(box, boxes), box, 3, true, true}), Strategy::Fast},
        {Tr::tr("Eight moves deep"),
         Tr::tr("Over 400,000 positions with the fast techniques, and out of the textbook's reach."),
         contestPuzzle(8, {{1, 2, 1, 1, 3, 4, 2},
                           {1, 1, 2, 1, 3, 1, 2},
                           {3, 1, 2, 2, 4, 2, 3},
                           {4, 3, 3, 1, 3, 3},
                           {2, 3, 2, 1, 3, 1, 3}}),
         Strategy::Fast},
    };
}

class MayanKind final : public Kind {
public:
    [[nodiscard]] QString id() const override { return "mayan"; }
    [[nodiscard]] QString title() const override { return Tr::tr("Mayan"); }

    [[nodiscard]] QString rules() const override {
        return Tr::tr(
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

    [[nodiscard]] std::vector<DescribedTechnique> techniques() const override { return describeTechniques(); }
    [[nodiscard]] std::vector<CodeLine> pseudoCode() const override { return describeSearch(); }

    [[nodiscard]] int precedence() const override { return 3; }

    [[nodiscard]] std::vector<OptionSpec> options() const override {
        return {sizeOption(), verticalOption(), fewestOption(), movesOption()};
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

    [[nodiscard]] const judge::Examiner& examiner() const override { return mayan::examiner(); }
};

} // namespace

const Kind& kind() {
    static const MayanKind instance;
    return instance;
}

} // namespace huisu::mayan
