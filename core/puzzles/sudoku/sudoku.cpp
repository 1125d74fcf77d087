#include "core/puzzles/sudoku/sudoku.h"

#include "core/contract/search.h"
#include "core/language/tr.h"
#include "core/puzzles/sudoku/examiner/examiner.h"
#include "core/puzzles/sudoku/story/game.h"
#include "core/puzzles/sudoku/story/phrases.h"
#include "core/puzzles/sudoku/story/replay.h"
#include "core/puzzles/sudoku/story/story.h"
#include "core/puzzles/sudoku/text/json.h"
#include "core/puzzles/sudoku/text/reader.h"
#include "core/puzzles/sudoku/text/writer.h"

#include <QJsonObject>
#include <string_view>

namespace huisu::sudoku {

namespace {

class TargetSudoku final : public Puzzle {
public:
    explicit TargetSudoku(const Grid& givens) : givens_(givens) {}

    [[nodiscard]] const Grid& givens() const { return givens_; }

    const Kind& kind() const override { return sudoku::kind(); }

    std::vector<Problem> problems() const override {
        if (candidatesOf(givens_))
            return {};
        return {{Tr::tr("%1 The answer is -1 while givens clash.")
                     .arg(describeClash(givens_, clashes(givens_).front()))}};
    }

    QString text() const override { return contestText(givens_); }
    QJsonObject toJson() const override { return givensToJson(givens_); }

    Scene scene() const override {
        return givensPicture(givens_).still(Tr::tr("Complete the sudoku with the highest score."));
    }

    QString rulesInBrief() const override {
        return Tr::tr("Each row, column and 3×3 box holds 1 to 9 once. A cell scores its digit × the weight "
                      "of its ring: 6 at the edge, up to 10 in the centre.");
    }

    Outcome solve(const Settings& settings, const Limits& limits) const override {
        return solveModel(Model(givens_, settings), limits);
    }
    std::unique_ptr<Search> search(const Settings& settings) const override {
        return std::make_unique<ModelSearch<Model>>(std::make_shared<Model>(givens_, settings), narrator());
    }
    QString label(Choice choice) const override { return labelOf(Move::decode(choice)); }
    ChoiceWords wordsFor(Choice choice, int /*depth*/) const override {
        return wordsOf(Move::decode(choice));
    }

    QString contestAnswer(const Solution& solution) const override {
        return QString::number(solution.score) + u'\n';
    }
    QString readableAnswer(const Solution& solution) const override {
        return drawnText(gridOf(solution)) + Tr::tr("Score: %1").arg(solution.score) + u'\n';
    }
    QJsonObject jsonAnswer(const Solution& solution) const override { return answerToJson(gridOf(solution)); }
    std::vector<Scene> replay(const Solution& solution) const override {
        return ringByRing(givens_, gridOf(solution));
    }
    std::vector<Scene> storyboard(const Solution& solution) const override {
        return {answerPicture(givens_, gridOf(solution)).still(Tr::tr("Score: %1").arg(solution.score))};
    }

    GamePtr play() const override { return std::make_shared<SudokuGame>(givens_); }

private:
    Grid givens_;
};

} // namespace

PuzzlePtr makePuzzle(const Grid& givens) {
    return std::make_shared<TargetSudoku>(givens);
}

const Grid& givensOf(const Puzzle& puzzle) {
    return dynamic_cast<const TargetSudoku&>(puzzle).givens();
}

std::optional<Grid> bestCompletion(const Grid& givens) {
    const std::optional<Solution> solution = TargetSudoku(givens).solveFast().solution;
    return solution ? std::optional(gridOf(*solution)) : std::nullopt;
}

namespace {

PuzzlePtr puzzleFrom(std::string_view cells) {
    return makePuzzle(gridFrom(cells));
}

std::vector<Example> makeExamples() {
    return {
        {Tr::tr("Two endings"),
         Tr::tr("The first completion is not the best, so the search must go on after it."),
         puzzleFrom("7326851945169428378493715261684293759578634124235.7689.9.2..7.8.8.73.9...7.19.253"),
         Strategy::Textbook},
        {Tr::tr("Better and better"),
         Tr::tr("Nine completions and many dead ends: watch the best score climb."),
         puzzleFrom("3.61.5..9......58.8.....16.68.719..4...5..8.114.2.8.97.683...15.7.85.34.53169.72."),
         Strategy::Textbook},
        {Tr::tr("No way through"), Tr::tr("No givens clash, yet every branch runs dry: the answer is -1."),
         puzzleFrom(".9723..4...4......1......3..46.1.27.3.9478.......26..5.13.......2...31..4...8.59."),
         Strategy::Textbook},
        {Tr::tr("No guess needed"),
         Tr::tr("Deductions fill at once what costs the textbook search 6,000 positions."),
         puzzleFrom("517......2..6..3..8...24....78....4...27.16...6....71....83...9..3..5..6......834"),
         Strategy::Fast},
        {Tr::tr("Contest size"),
         Tr::tr("With 24 givens, the bound turns two million positions into about forty."),
         puzzleFrom("..2................93...4...86..........7..6..7..361.8.6734...2..89......4...837."),
         Strategy::Fast},
        {Tr::tr("The empty grid"),
         Tr::tr("No givens at all: the bound proves that no sudoku scores more than 2906."), puzzleFrom(""),
         Strategy::Fast},
        {Tr::tr("A stubborn few"),
         Tr::tr("A few givens near the centre keep the bound too hopeful for thousands of positions."),
         puzzleFrom(".................................1....2.9.5....1.4......34.........2............."),
         Strategy::Fast},
    };
}

class SudokuKind final : public Kind {
public:
    QString id() const override { return "sudoku"; }
    QString title() const override { return Tr::tr("Target sudoku"); }

    QString rules() const override {
        const QStringList paragraphs{
            Tr::tr("Fill the grid so that every row, column and 3×3 box holds the digits 1 to 9. A cell "
                   "scores its digit times its weight: **10** in the centre, then **9**, **8**, **7** and "
                   "**6** ring by ring. The answer is the highest score of any completion, givens "
                   "included, or -1 if there is none."),
            Tr::tr("**Only 17 cells matter:** the centre and the four 2×2 corners, which the search frames "
                   "in purple. "
                   "A full grid scores 2745, plus their digits, plus the four corner cells once more."),
            Tr::tr(
                "**Why 2745?** Count each corner box 4 times, each side box 6 times and the centre box 9 "
                "times; then rows and columns 2 and 8 once, and rows and columns 3 and 7 twice. That is "
                "61 boxes, rows and columns, each of which adds up to 45, and 61 × 45 = 2745. Every cell has "
                "now been counted as often as its weight, but for the 17: those are 1 short, and the four "
                "corner cells 2."),
            Tr::tr("**To enter a puzzle,** click a cell or move with the arrow keys, and type its digit. "
                   "The cursor moves on by itself, and 0 or a full stop leaves a blank, so a grid can be "
                   "typed straight through. Delete or a right-click empties a cell."),
            Tr::tr("**To play,** choose a cell and type a digit. With Pencil on, or with Shift held, "
                   "digits are pencil marks; Insert switches the pencil. You win by completing the grid "
                   "with the best possible score.")};
        return paragraphs.join("\n\n");
    }

    std::vector<DescribedTechnique> techniques() const override { return describeTechniques(); }
    std::vector<CodeLine> pseudoCode() const override { return describeSearch(); }

    int precedence() const override { return 2; }
    Result<std::vector<Entry>> read(const Text& text, const Options& /*options*/) const override {
        return readGrids(text);
    }

    Result<PuzzlePtr> fromJson(const QJsonObject& json) const override {
        return givensFromJson(json).map(makePuzzle);
    }

    std::vector<Example> examples() const override { return makeExamples(); }
    PuzzlePtr cleared(const Puzzle& /*like*/) const override { return makePuzzle({}); }

    [[nodiscard]] const judge::Examiner& examiner() const override { return sudoku::examiner(); }
};

} // namespace

const Kind& kind() {
    static const SudokuKind instance;
    return instance;
}

} // namespace huisu::sudoku
