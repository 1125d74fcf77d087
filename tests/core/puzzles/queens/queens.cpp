#include "tests/core/puzzles/queens/queens.h"

#include "core/contract/examination.h"
#include "core/contract/search.h"
#include "core/io/json.h"
#include "core/search/solve.h"
#include "tests/core/puzzles/queens/queens_model.h"

#include <QJsonArray>
#include <QJsonObject>

namespace huisu::queens {

namespace {

struct QueensPicture : Picture {
    std::vector<int> columns;
};

QString listed(const std::vector<int>& columns) {
    QStringList words;
    for (const int column : columns)
        words << QString::number(column);
    return words.join(' ');
}

Scene sceneOf(const std::vector<int>& columns, const QString& sentence) {
    auto picture = std::make_shared<QueensPicture>();
    picture->columns = columns;
    return Scene::still(picture, sentence);
}

Scene narrate(const Machine<Model>& machine, const Hindsight& /*past*/) {
    const std::vector<int> columns = Model::values(machine.state(), machine.path());
    const StepKind step = machine.step().kind;
    Scene scene = sceneOf(columns, QString("%1 [%2]").arg(nameOf(step), listed(columns)));
    scene.tried = "A queen.";
    return scene;
}

class QueensPuzzle final : public Puzzle {
public:
    explicit QueensPuzzle(int size) : size_(size) {}

    const Kind& kind() const override { return queens::kind(); }
    std::vector<Problem> problems() const override { return {}; }
    QString text() const override { return QString("queens %1\n").arg(size_); }
    QJsonObject toJson() const override { return {{"size", size_}}; }
    Scene scene() const override { return sceneOf({}, "Place a queen in every row."); }

    Outcome solve(const Settings& settings, const Limits& limits) const override {
        return solveModel(Model(size_, settings), limits);
    }
    std::unique_ptr<Search> search(const Settings& settings) const override {
        return std::make_unique<ModelSearch<Model>>(std::make_shared<Model>(size_, settings),
                                                    Narrator<Model>{narrate});
    }
    QString label(Choice choice) const override { return QString::number(Model::columnOf(choice)); }

    ChoiceWords wordsFor(Choice choice, int depth) const override {
        return {QString("Row %1").arg(depth), label(choice), label(choice),
                "a queen in column " + label(choice)};
    }
    QString rulesInBrief() const override { return "No queen may attack another."; }

    QString contestAnswer(const Solution& solution) const override { return listed(solution.values) + '\n'; }
    QString readableAnswer(const Solution& solution) const override {
        return "Columns: " + contestAnswer(solution);
    }
    QJsonObject jsonAnswer(const Solution& solution) const override {
        return {{"columns", listed(solution.values)}};
    }
    std::vector<Scene> replay(const Solution& solution) const override { return storyboard(solution); }
    std::vector<Scene> storyboard(const Solution& solution) const override {
        return {sceneOf(solution.values, "No queen attacks another.")};
    }

private:
    int size_;
};

Result<PuzzlePtr> checkedPuzzle(int size, int line) {
    if (size < 1 || size > kLargestBoard)
        return failure("the size must be from 1 to 16", line, 1);
    return puzzleOfSize(size);
}

judge::Judgement checkColumns(const judge::Case& test, const std::vector<Token>& tokens) {
    const auto columns = judge::integersOf(tokens, kLargestBoard);
    if (!columns)
        return judge::Judgement::malformed(columns.error());
    if (test.solution && *columns == test.solution->values)
        return {judge::Grade::Right, "That is the first solution."};
    return {judge::Grade::Wrong, "That is not the first solution."};
}

std::vector<PuzzlePtr> smallerBoards(const judge::Case& test) {
    std::vector<PuzzlePtr> smaller;
    for (int size = 1; size < test.puzzle->toJson().value("size").toInt(); ++size)
        smaller.push_back(puzzleOfSize(size));
    return smaller;
}

PuzzlePtr draft(const judge::Sketch& sketch, Random& random, const judge::Deadline& /*deadline*/) {
    return puzzleOfSize(random.between(1, sketch.scale(4, 10)));
}

class QueensKind final : public Kind {
public:
    QString id() const override { return "queens"; }
    QString title() const override { return "N queens"; }
    QString rules() const override { return "Place N queens so that none attacks another."; }

    std::vector<DescribedTechnique> techniques() const override {
        return {{kFreeColumns, "Free columns", "A column holds one queen."},
                {kEmptyRow, "Empty row", "Every row needs a safe cell."}};
    }
    std::vector<CodeLine> pseudoCode() const override {
        return {{"for each column: place a queen", StepKind::Try},
                {"  if it is attacked: cut", StepKind::Cut},
                {"  take it back", StepKind::Backtrack}};
    }

    int precedence() const override { return 0; }
    Result<std::vector<Entry>> read(const Text& text, const Options& /*options*/) const override {
        std::vector<Entry> entries;
        for (const Line& line : text.lines()) {
            if (const std::vector<Token> tokens = tokensOf(line); !tokens.empty())
                entries.push_back({checkedPuzzle(tokens.back().number().value_or(0), line.number),
                                   {line.number, line.number}});
        }
        return entries;
    }
    Result<PuzzlePtr> fromJson(const QJsonObject& json) const override {
        return checkTypes(json, {{"size", JsonType::Integer}}).and_then([&] {
            return checkedPuzzle(json["size"].toInt(), 0);
        });
    }

    std::vector<Example> examples() const override {
        return {{"Eight queens", "The classic.", puzzleOfSize(8)}};
    }
    PuzzlePtr cleared(const Puzzle& /*like*/) const override { return puzzleOfSize(1); }

    const judge::Examiner& examiner() const override {
        static const judge::Examiner parts{
            .kind = *this,
            .contestName = "queens",
            .check = checkColumns,
            .mistakes = [] { return std::vector<judge::Mistake>(); },
            .simpler = smallerBoards,
            .wishes = [] { return std::vector<judge::Wish>(); },
            .drafter = [](const Options&) { return Result<judge::Drafter>(draft); }};
        return parts;
    }
};

} // namespace

const Kind& kind() {
    static const QueensKind instance;
    return instance;
}

PuzzlePtr puzzleOfSize(int size) {
    return std::make_shared<QueensPuzzle>(size);
}

} // namespace huisu::queens
