#pragma once

#include "core/puzzles/sudoku/search/settle.h"
#include "core/puzzles/sudoku/search/techniques/scoring_cells_first.h"
#include "core/puzzles/sudoku/search/techniques/sparse_rows_first.h"
#include "core/search/machine.h"

#include <memory>

namespace huisu::sudoku {

/// Target sudoku as the machine sees it: branch and bound over a grid of candidates.
class Model {
public:
    struct State {
        Candidates candidates;
        Question question; ///< what an open node decides; of a dead end, the cell that ran dry
        int bound = 0;     ///< kept only with the score bound
        int passed = 0;    ///< so many cells at the start of the fixed order are known to be filled
    };
    using Choices = Question;
    using Memory = Troubles;

    Model(const Grid& givens, const Settings& settings);

    [[nodiscard]] Goal goal() const { return counting_ ? Goal::All : Goal::Best; }
    /// Past failures steer one technique, and the best score so far another.
    [[nodiscard]] bool hasFixedOrder() const {
        return !techniques_.has(kTroubleFirst) &&
               !(techniques_.has(kScoreBound) && techniques_.has(kStrikeSmallDigits));
    }

    Verdict start(State& root, Context<Memory>& context) const;
    static Choices choices(const State& state, const Context<Memory>& /*context*/) { return state.question; }

    std::optional<Choice> next(const State& state, Choices& untried, Context<Memory>& context) const {
        if (untried.isSpent())
            return std::nullopt;
        // A grid found since the node was entered may be as good as any below it.
        if (techniques_.has(kScoreBound) && state.bound <= context.best) {
            context.tally.uses[kScoreBound] += untried.branchesLeft();
            return std::nullopt;
        }
        return untried.next().encode();
    }

    Verdict visit(const State& parent, Choice choice, State& child, Context<Memory>& context) const {
        return visit_(*this, parent, Move::decode(choice), child, context);
    }

    static std::vector<int> values(const State& state, const Path& path);

    [[nodiscard]] std::shared_ptr<const Model> without(TechniqueId technique) const {
        return std::make_shared<const Model>(givens_, Settings{techniques_.without(technique), counting_});
    }

    [[nodiscard]] const Grid& givens() const { return givens_; }
    /// The techniques in force. A count visits every completion, so it has no use for those about the score.
    [[nodiscard]] TechniqueSet techniques() const { return techniques_; }

private:
    /// The work of a node, compiled once for each instruction set.
    struct Node;
    using Visit = Verdict (*)(const Model&, const State&, Move, State&, Context<Memory>&);

    Grid givens_;
    TechniqueSet techniques_;
    bool counting_;
    std::array<std::uint8_t, kCells> order_{};
    Visit visit_;
};

/// The candidates that the givens leave, or nothing if two of them clash.
std::optional<Candidates> candidatesOf(const Grid& givens);

} // namespace huisu::sudoku

extern template class huisu::Machine<huisu::sudoku::Model>;
