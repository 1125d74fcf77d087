#include "core/puzzles/sudoku/story/story.h"

#include "core/language/tr.h"
#include "core/puzzles/sudoku/story/phrases.h"
#include "core/puzzles/sudoku/story/replay.h"
#include "core/puzzles/sudoku/text/writer.h"

#include <ranges>

namespace huisu::sudoku {

namespace {

CellSet cellsChosenBy(Move move) {
    return cellsWhere([&](int cell) {
        return move.concernsBlock() ? stake(cell) > 0 && boxOf(cell) == boxOf(move.cell) : cell == move.cell;
    });
}

Pencilling afterMove(Candidates candidates, Move move) {
    move.applyTo(candidates);
    return Pencilling::of(candidates);
}

/// The fault of a node that was cut, after the deductions that lead to it.
std::vector<Insight> refute(const Model& model, const Pencilling& entered, const Model::State& ended,
                            Verdict verdict, int best) {
    std::vector<Insight> chain = refutationOf(entered, model.techniques(), best, verdict.technique);
    // A search that deduces nothing notices only the cell that it has come to.
    if (verdict.technique == kByTheRules && !needsSweeps(model.techniques()) && chain.size() == 1)
        chain.back().cells = CellSet().set(ended.question.cell());
    return chain;
}

/// Tells the step at one node, whose givens do not clash.
class NodeStory {
public:
    NodeStory(const Machine<Model>& machine, const Hindsight& past)
        : machine_(machine),
          model_(machine.model()),
          past_(past),
          step_(machine.step()),
          move_(Move::decode(step_.choice)),
          best_(machine.context().best),
          entered_(step_.depth == 0 ? Pencilling::of(*candidatesOf(model_.givens()))
                                    : afterMove(machine.stateAt(step_.depth - 1).candidates, move_)) {
        const Path path = machine.path();
        for (int depth = 0; depth < step_.depth; ++depth) {
            if (const Move move = Move::decode(path[depth]);
                move.kind == Move::Kind::Place && machine.stateAt(depth).question.branchesLeft() > 1)
                guessed_.set(move.cell);
        }
        if (step_.verdict.kind == Verdict::Cut)
            refutation_ = refute(model_, entered_, machine.state(), step_.verdict, best_);
        settled_ =
            refutation_.empty() ? Pencilling::of(machine.state().candidates) : refutation_.back().before;
    }

    [[nodiscard]] Scene tell() const {
        if (step_.kind <= StepKind::Try)
            return entering();
        if (step_.kind == StepKind::End)
            return ending();
        const Verdict::Kind kind = step_.verdict.kind;
        Scene scene = kind == Verdict::Cut      ? failing(refutation_.back())
                      : kind == Verdict::Solved ? completing()
                                                : exhausted();
        scene.tried = joined(attempt(), scene.tried.isEmpty() ? consequences() : scene.tried);
        return scene;
    }

    [[nodiscard]] std::vector<Reason> reasons() const {
        // Later the best score may have risen, and the deductions would no longer be those that were made.
        if (step_.kind > StepKind::Try && refutation_.empty() && model_.techniques().has(kScoreBound))
            return {};
        std::vector<Reason> all;
        for (const Insight& insight :
             refutation_.empty() ? deductionsFrom(entered_, model_.techniques(), best_) : refutation_) {
            if (!insight.isFault())
                all.push_back({insight.technique(), explain(insight, best_, picture(insight.before))});
        }
        return all;
    }

private:
    [[nodiscard]] Position show(const Grid& grid) const {
        Position position = positionOf(model_.givens(), grid);
        for (int cell = 0; cell < kCells; ++cell) {
            if (grid[cell] != 0 && position.origins[cell] != Origin::Given && !guessed_[cell])
                position.origins[cell] = Origin::Deduced;
        }
        return position;
    }

    [[nodiscard]] GridPicture picture(const Pencilling& grid) const {
        const TechniqueSet techniques = model_.techniques();
        GridPicture shown = GridPicture::of(show(grid.grid));
        shown.showsStakes = techniques.has(kScoringCellsFirst) || techniques.has(kScoreBound);
        shown.scoreboard.use = Scoreboard::Use::Search;
        if (const int bound = ScoreBound(grid.packed()).bound();
            techniques.has(kScoreBound) && bound != ScoreBound::kHopeless && filledCount(grid.grid) < kCells)
            shown.scoreboard.bound = bound;
        if (const std::optional<Solution>& best = machine_.bestSolution()) {
            shown.scoreboard.best = best->score;
            shown.scoreboard.bestGrid = gridOf(*best);
        }
        return shown;
    }

    static Digits failuresAmong(std::span<const Subtree> finished) {
        Digits failed = 0;
        for (const Subtree& subtree : finished) {
            if (const Move move = Move::decode(subtree.choice);
                move.kind == Move::Kind::Place && subtree.solutions == 0)
                failed |= only(move.digit);
        }
        return failed;
    }

    /// With the node's own choice marked.
    [[nodiscard]] GridPicture resting(const Pencilling& grid) const {
        GridPicture shown = picture(grid);
        shown.chosen = step_.depth == 0 ? CellSet() : cellsChosenBy(move_);
        shown.takesBack = step_.kind == StepKind::Backtrack;
        shown.scoreboard.failed = failuresAmong(past_.earlier);
        shown.fresh = cellsWhere([&](int cell) { return grid.grid[cell] != entered_.grid[cell]; });
        return shown;
    }

    [[nodiscard]] bool wasStuckBefore(const Insight& fault) const {
        return step_.depth > 0 && fault.kind == Insight::Kind::DryCell &&
               machine_.stateAt(step_.depth - 1).candidates.at(fault.cell()) == 0;
    }

    /// Whether a choice waits above this node.
    [[nodiscard]] bool goesOn() const {
        return std::ranges::any_of(std::views::iota(0, step_.depth),
                                   [this](int depth) { return !machine_.untriedAt(depth).empty(); });
    }

    /// A fault that this node has, or has led to without a choice.
    [[nodiscard]] Scene failing(const Insight& fault) const {
        Scene scene = explain(fault, best_, resting(fault.before));
        scene.tried = forcing(entered_.grid, fault.before.grid);
        if (wasStuckBefore(fault))
            scene.evidence << Tr::tr(
                "That cell was stuck even before this choice, but the search had not looked at it yet.");
        return scene;
    }

    [[nodiscard]] QString attempt() const {
        if (step_.depth == 0)
            return Tr::tr("Start from the puzzle as it is given.");
        const bool isForced = move_.kind == Move::Kind::Place && !guessed_[move_.cell];
        return (isForced ? Tr::tr("Write %1, the only digit that fits there.")
                         : Tr::tr("Suppose %1.", "a digit in a cell"))
            .arg(wordsOf(move_).phrase);
    }

    static QString forcing(const Grid& before, const Grid& after) {
        constexpr int kMostNamed = 2;
        QStringList forced;
        for (int cell = 0; cell < kCells; ++cell) {
            if (after[cell] != before[cell])
                forced << Tr::tr("%1 in %2").arg(after[cell]).arg(cellName(cell));
        }
        if (forced.size() > kMostNamed)
            return Tr::tr("That forces %n more cell(s) (underlined).", nullptr,
                          static_cast<int>(forced.size()));
        return forced.isEmpty() ? QString()
                                : Tr::tr("That forces %1 (underlined).").arg(forced.join(Tr::tr("; and ")));
    }

    [[nodiscard]] QString consequences() const { return forcing(entered_.grid, settled_.grid); }

    [[nodiscard]] QString order() const {
        const TechniqueSet techniques = model_.techniques();
        if (techniques.has(kScoringCellsFirst))
            return Tr::tr("Full grids differ in score only by their purple cells (Help shows why), so those "
                          "are settled first.");
        if (techniques.has(kTroubleFirst))
            return Tr::tr("Cells that have often failed come first.");
        if (techniques.has(kFewestCandidates))
            return Tr::tr("Next comes the empty cell that the fewest digits fit.");
        return techniques.has(kSparseRowsFirst) ? Tr::tr("The fullest rows come first, each from the left.")
                                                : Tr::tr("Cells are filled row by row, from the left.");
    }

    [[nodiscard]] Scene entering() const {
        GridPicture first = resting(entered_);
        if (step_.depth > 0)
            first.before = show(machine_.stateAt(step_.depth - 1).candidates.grid());
        GridPicture second = resting(settled_);
        second.before = first.after;

        Scene scene{consequences(), {first.phase(step_.depth == 0 ? "candidates" : "guess")}};
        if (second.before != second.after)
            scene.phases.push_back(second.phase("deduce", 1.2));
        if (step_.depth == 0)
            scene.sentence = joined(Tr::tr("Start from %n given(s).", nullptr, filledCount(model_.givens())),
                                    scene.sentence);
        else
            scene.tried = attempt();
        if (scene.sentence.isEmpty())
            scene.sentence = Tr::tr("It clashes with nothing in its row, column or box.");
        if (step_.verdict.kind == Verdict::Open)
            scene.evidence << order();
        return scene;
    }

    [[nodiscard]] Scene completing() const {
        GridPicture shown = resting(settled_);
        shown.triumphant = step_.record;
        const int points = step_.verdict.score;
        QString sentence;
        if (model_.goal() == Goal::All)
            sentence =
                Tr::tr("Completion number %1 scores %2.").arg(machine_.context().tally.solutions).arg(points);
        else if (machine_.bestSolution() == machine_.solutionHere())
            sentence = Tr::tr("The grid is complete and scores %1: the best so far.").arg(points);
        else if (points == best_)
            sentence = Tr::tr("The grid is complete, but its %1 only ties with the best so far.").arg(points);
        else
            sentence = Tr::tr("The grid is complete, but its %1 does not beat %2.").arg(points).arg(best_);
        if (step_.kind == StepKind::Backtrack && model_.goal() == Goal::Best && goesOn())
            sentence =
                joined(sentence, Tr::tr("Even a full grid is taken back, in case another scores more."));
        return {sentence, {shown.phase("complete")}};
    }

    /// Of a move that is cut.
    [[nodiscard]] Insight faultAfter(const Model::State& state, Move move) const {
        const auto [child, verdict] = machine_.glimpse(state, move.encode());
        return refute(model_, afterMove(state.candidates, move), child, verdict, best_).back();
    }

    /// The first fault that the search meets from a choice on.
    [[nodiscard]] QString firstFaultAfter(Model::State state, Move move) const {
        for (;; move = Question(state.question).next()) {
            const auto [child, verdict] = machine_.glimpse(state, move.encode());
            if (verdict.kind == Verdict::Cut)
                return explain(faultAfter(state, move), best_, {}).sentence;
            if (verdict.kind == Verdict::Solved)
                return {};
            state = child;
        }
    }

    [[nodiscard]] QString fateOf(const Model::State& parent, const Subtree& child) const {
        const Move move = Move::decode(child.choice);
        QString fate;
        if (child.verdict.kind == Verdict::Solved)
            fate = Tr::tr("the grid is full, and scores %1.").arg(child.verdict.score);
        else if (child.solutions > 0)
            fate = Tr::tr("the best grid that follows scores %1.").arg(child.best);
        else if (child.verdict.kind == Verdict::Cut)
            fate = Tr::tr("this follows: %1").arg(firstFaultAfter(parent, move));
        else
            fate = Tr::tr("every way on has failed. Here is how one ended: %1")
                       .arg(firstFaultAfter(parent, move));
        return Tr::tr("With %1 in that cell: %2").arg(wordsOf(move).label, fate);
    }

    [[nodiscard]] QString exhaustionOf(const Pencilling& grid, int cell) const {
        const QStringList digits = digitNames(grid.candidates[cell]);
        QString form =
            digits.size() == 1
                ? Tr::tr("Then only %1 fits %2. It has been tried and has failed, so nothing is left.")
                : Tr::tr("Then only %1 fits %2. Each has been tried and has failed, so nothing is left.");
        if (past_.node.solutions > 0)
            form = Tr::tr("Then only %1 fits %2. That has led to a full grid, and nothing is left to try.");
        return form.arg(anyOf(digits), cellName(cell));
    }

    /// Of a state all of whose children are searched.
    [[nodiscard]] Scene allTried(const Model::State& state, std::span<const Subtree> children) const {
        const Pencilling grid = Pencilling::of(state.candidates);
        // A search that does not look ahead may have failed for a reason that is already in plain view.
        if (const std::optional<Insight> dry = dryCellIn(grid))
            return failing(*dry);
        GridPicture shown = resting(grid);
        QString sentence = whyAllIsDone(past_);
        QStringList evidence;
        const auto places = [](const Subtree& child) {
            return Move::decode(child.choice).kind == Move::Kind::Place;
        };
        if (std::ranges::all_of(children, places)) {
            const int cell = state.question.cell();
            sentence = exhaustionOf(grid, cell);
            evidence = showBlockers(grid, cell, shown);
            (past_.node.solutions > 0 ? shown.upcoming : shown.culprits).set(cell);
            shown.struck[cell] = failuresAmong(children);
            shown.before.marks[cell] = shown.after.marks[cell] = grid.candidates[cell] & ~shown.struck[cell];
        }
        constexpr std::size_t kMostFates = 3;
        for (const Subtree& child : children.first(children.size() <= kMostFates ? children.size() : 0))
            evidence << fateOf(state, child);
        if (past_.node.solutions > 0 && goesOn())
            evidence << Tr::tr("To beat the best score, %1, the search must now look elsewhere.").arg(best_);
        Scene scene{sentence, {shown.phase("guess")}};
        scene.tried = forcing(entered_.grid, grid.grid);
        scene.evidence = evidence;
        return scene;
    }

    /// Where the search went down from here without a choice, all of that on one grid: as far as a fault, or
    /// as the first real choice, of which every answer failed.
    [[nodiscard]] std::optional<Scene> straightOn() const {
        Model::State state = machine_.state();
        std::uint64_t nodes = 1;
        while (state.question.branchesLeft() == 1) {
            const Move move = Question(state.question).next();
            const auto [child, verdict] = machine_.glimpse(state, move.encode());
            if (++nodes == past_.node.nodes && verdict.kind == Verdict::Cut)
                return failing(faultAfter(state, move));
            if (verdict.kind != Verdict::Open)
                return std::nullopt;
            state = child;
        }
        // With the bound, some answers may never have been tried.
        if (nodes == 1 || past_.node.solutions > 0 || model_.techniques().has(kScoreBound))
            return std::nullopt;
        std::vector<Subtree> children;
        for (Question question = state.question; question.branchesLeft() > 0;) {
            Subtree& child = children.emplace_back(Subtree{question.next().encode()});
            child.verdict = machine_.glimpse(state, child.choice).verdict;
        }
        return allTried(state, children);
    }

    /// Of an open node, once all below it is searched.
    [[nodiscard]] Scene exhausted() const {
        if (std::optional<Scene> scene = straightOn())
            return *scene;
        if (std::ssize(past_.below) >= machine_.state().question.branchesLeft())
            return allTried(machine_.state(), past_.below);
        Scene scene = explain({.kind = Insight::Kind::Beaten, .before = settled_}, best_, resting(settled_));
        scene.sentence = joined(Tr::tr("The choices that are left after it are skipped."), scene.sentence);
        return scene;
    }

    [[nodiscard]] Scene ending() const {
        const std::optional<Solution>& best = machine_.bestSolution();
        if (!best)
            return picture(settled_).still(Tr::tr("Every branch has failed: the grid has no completion."));
        const QString sentence =
            model_.goal() == Goal::All
                ? Tr::tr("The search is over. Completions: %1, of which the best scores %2.")
                      .arg(machine_.context().tally.solutions)
                      .arg(best->score)
                : Tr::tr("The search is over: no grid beats %1.").arg(best->score);
        GridPicture shown = answerPicture(model_.givens(), gridOf(*best));
        std::ranges::replace(shown.after.origins, Origin::Guessed, Origin::Found);
        shown.before = shown.after;
        return shown.still(sentence);
    }

    const Machine<Model>& machine_;
    const Model& model_;
    const Hindsight& past_;
    Step step_;
    Move move_; ///< means nothing at the root
    int best_;
    Pencilling entered_; ///< just after the move
    Pencilling settled_; ///< after the deductions too, or those of them that a fault rests on
    std::vector<Insight> refutation_;
    CellSet guessed_;
};

Scene clashScene(const Grid& givens) {
    GridPicture picture = givensPicture(givens);
    picture.scoreboard.use = Scoreboard::Use::Search;
    return picture.still(joined(describeClash(givens, clashes(givens).front()),
                                Tr::tr("The givens clash, so there is no completion.")));
}

} // namespace

Narrator<Model> narrator() {
    return {[](const Machine<Model>& machine, const Hindsight& past) {
                const Grid& givens = machine.model().givens();
                return candidatesOf(givens) ? NodeStory(machine, past).tell() : clashScene(givens);
            },
            [](const Machine<Model>& machine) {
                return candidatesOf(machine.model().givens()) ? NodeStory(machine, {}).reasons()
                                                              : std::vector<Reason>();
            }};
}

} // namespace huisu::sudoku
