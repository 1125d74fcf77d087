#include "core/sudoku/puzzle.h"

#include "core/puzzle/model_search.h"
#include "core/search/solve.h"
#include "core/sudoku/answer.h"
#include "core/sudoku/game.h"
#include "core/sudoku/kind.h"
#include "core/sudoku/narrator.h"
#include "core/sudoku/words.h"

#include <QJsonArray>
#include <QJsonObject>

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
        return {{Words::tr("%1 The answer is -1 while givens clash.")
                     .arg(describeClash(givens_, clashes(givens_).front()))}};
    }

    QString text() const override { return contestText(givens_); }
    QJsonObject toJson() const override { return {{"givens", jsonRows(givens_)}}; }

    Scene scene() const override {
        GridPicture picture = GridPicture::of(positionOf(givens_, givens_));
        picture.culprits = clashingCells(givens_);
        return picture.still(
            Words::tr("Complete the sudoku so that the sum of digit × weight is as large as it can be."));
    }

    Outcome solve(const Settings& settings, const Limits& limits) const override {
        return solveModel(Model(givens_, settings), limits);
    }
    std::unique_ptr<Search> search(const Settings& settings) const override {
        return std::make_unique<ModelSearch<Model>>(std::make_shared<Model>(givens_, settings), narrate);
    }
    QString label(Choice choice) const override { return labelOf(Move::decode(choice)); }

    QString contestAnswer(const Solution& solution) const override {
        return QString::number(solution.score) + u'\n';
    }
    QString readableAnswer(const Solution& solution) const override {
        return drawnText(gridOf(solution)) + Words::tr("Score: %1").arg(solution.score) + u'\n';
    }
    QJsonObject jsonAnswer(const Solution& solution) const override {
        return {{"score", solution.score}, {"grid", jsonRows(gridOf(solution))}};
    }
    std::vector<Scene> replay(const Solution& solution) const override {
        return ringByRing(givens_, gridOf(solution));
    }
    std::vector<Scene> storyboard(const Solution& solution) const override {
        return {answerPicture(givens_, gridOf(solution)).still(Words::tr("Score: %1").arg(solution.score))};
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

} // namespace huisu::sudoku
