#pragma once

#include "core/puzzles/mayan/search/choice.h"
#include "core/puzzles/mayan/search/renumbering.h"
#include "core/puzzles/mayan/search/techniques/column_bound.h"
#include "core/puzzles/mayan/search/techniques/failed_positions.h"
#include "core/puzzles/mayan/search/techniques/few_left.h"
#include "core/puzzles/mayan/search/techniques/last_moves.h"
#include "core/puzzles/mayan/search/techniques/left_into_gap.h"
#include "core/puzzles/mayan/search/techniques/one_equal_swap.h"
#include "core/puzzles/mayan/search/techniques/one_order.h"
#include "core/puzzles/mayan/search/techniques/shared_moves.h"
#include "core/search/machine.h"

#include <memory>

namespace huisu::mayan {

/// The Mayan puzzle for the search machine. Moves are tried in answer order, so the first solution is the
/// answer. Each technique cuts a line only if it holds no solution, or if an earlier line would hold one too.
class Model {
public:
    struct Memory {
        /// By moves left: the pushes into a gap that the open node has tried, and that made nothing vanish.
        std::array<Cells, Level::kMaxMoves + 1> quietPushes{};
    };
    using Context = huisu::Context<Memory>;

    /// The blocks that are still to be dragged each way.
    struct Choices {
        Cells right = 0;
        Cells left = 0;
        Cells up = 0;
        int lengthsTried = 0; ///< at the root of a search for the fewest moves
    };

    struct State {
        Board board; ///< with its colours renumbered
        int movesLeft = 0;
        // Only an open node has the rest.
        bool choosesLength = false;
        Cells occupied = 0;
        MoveOrder order;
        Choices choices;
    };

    Model(const Level& level, const Settings& settings);

    [[nodiscard]] std::shared_ptr<const Model> without(TechniqueId technique) const;

    [[nodiscard]] const Level& level() const { return level_; }
    /// The techniques in force, which for a count differ from those asked for.
    [[nodiscard]] TechniqueSet techniques() const { return techniques_; }
    /// In the level's own colours.
    [[nodiscard]] Board boardOf(const State& state) const { return renumbering_.restored(state.board); }

    [[nodiscard]] Goal goal() const { return counting_ ? Goal::All : Goal::First; }
    /// A count of the shortest solutions must know when a length has had one.
    [[nodiscard]] bool splittable() const { return !(counting_ && level_.fewest); }
    [[nodiscard]] FailedTable& table() const { return failed_; }

    Verdict start(State& root, Context& context) const;

    static Choices choices(const State& state, Context& context) {
        context.memory.quietPushes[state.movesLeft] = 0;
        return {state.choices.right, state.choices.left, state.choices.up};
    }

    std::optional<Choice> next(const State& state, Choices& untried, Context& context) const {
        const Cells blocks = untried.right | untried.left | untried.up;
        if (blocks == 0) {
            if (state.choosesLength && untried.lengthsTried < level_.moves && context.tally.solutions == 0)
                return choiceOfLength(++untried.lengthsTried);
            return std::nullopt;
        }
        const Cells block = blocks & -blocks;
        const Cells right = untried.right & block;
        const Cells left = untried.left & (block ^ right);
        const Cells up = block ^ right ^ left;
        untried.right ^= right;
        untried.left ^= left;
        untried.up ^= up;
        return choiceAt_[firstOf(block)][(left != 0 ? 1 : 0) + (up != 0 ? 2 : 0)];
    }

    Verdict visit(const State& parent, Choice choice, State& child, Context& context) const {
        return visit_(*this, parent, choice, child, context);
    }

    void exhausted(const State& state, Context& context) const {
        if (remembers(state.movesLeft) && !state.choosesLength)
            failed_.insert(keyOf(state.board, state.movesLeft), context.stamp);
    }

    [[nodiscard]] static std::vector<int> values(const State& state, const Path& path);

private:
    /// The work on one node, compiled for each kind of processor and number of colours.
    template <class Build>
    friend class NodeVisit;
    using Visit = Verdict (*)(const Model&, const State&, Choice, State&, Context&);

    [[nodiscard]] bool remembers(int movesLeft) const {
        return techniques_.has(kFailedPositions) && isWorthRemembering(movesLeft);
    }

    Level level_;
    Geometry geometry_;
    ColumnCounter columnCounter_;
    Renumbering renumbering_;
    TechniqueSet techniques_;
    bool counting_;
    Visit visit_;
    std::array<std::array<Choice, 3>, Size::kMaxCells> choiceAt_{}; ///< by cell: right, left and up
    mutable FailedTable failed_;
};

} // namespace huisu::mayan

extern template class huisu::Machine<huisu::mayan::Model>;
