#pragma once

#include "core/mayan/choice.h"
#include "core/mayan/swaps.h"
#include "core/mayan/techniques.h"
#include "core/search/failed_table.h"
#include "core/search/model.h"

namespace huisu::mayan {

class ColumnSurvey;

/// The Mayan puzzle for the search machine. Moves are tried in answer order, so the first solution is the
/// answer. Each technique cuts a line only if it holds no solution, or if an earlier line would hold one too.
class Model {
public:
    using Memory = NoMemory;
    using Context = huisu::Context<Memory>;

    /// The blocks that are still to be dragged each way.
    struct Choices {
        Cells right = 0;
        Cells left = 0;
        Cells up = 0;
        int lengthsTried = 0; ///< at the root of a search for the fewest moves
    };

    struct State {
        Board board;
        Swaps quiet;   ///< sure to make no run
        Swaps covered; ///< an earlier line makes them before the moves that led here, with the same result
        Swaps worthTrying;
        int movesLeft = 0;
        bool choosesLength = false;
    };

    Model(const Level& level, const Settings& settings);

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const Palette& palette() const { return palette_; }

    [[nodiscard]] Goal goal() const { return counting_ ? Goal::All : Goal::First; }
    /// A count of the shortest solutions must know when a length has had one.
    [[nodiscard]] bool splittable() const { return !(counting_ && level_.fewest); }
    void beginSharing() const { failed_.beginSharing(); }

    Verdict start(State& root, Context& context) const;

    Choices choices(const State& state, Context& context) const {
        const Cells occupied = state.board.occupied();
        const Cells right = state.worthTrying.across & occupied;
        Cells left = state.worthTrying.across & geometry_.leftOf(occupied);
        // Dragging a block left onto another is the same as dragging that one right, which comes first.
        if (techniques_.has(LeftIntoGap)) {
            context.tally.uses[LeftIntoGap] += countOf(left & right);
            left &= ~right;
        }
        return {right, geometry_.rightOf(left), state.worthTrying.up};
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
        if (isTabled(state))
            failed_.insert(keyOf(state), context.stamp);
    }

    [[nodiscard]] static std::vector<int> values(const State& state, const Path& path);

private:
    using Visit = Verdict (*)(const Model&, const State&, Choice, State&, Context&);
    /// The one body of visit(), compiled for each kind of processor.
    struct Builds;

    /// A position with one move left is quicker to search again than to look up.
    [[nodiscard]] bool isTabled(const State& state) const {
        return techniques_.has(FailedPositions) && state.movesLeft >= 2 && !state.choosesLength;
    }

    static FailedTable::Key keyOf(const State& state) {
        const Lanes& planes = state.board.planes;
        return {{planes[0], planes[1], planes[2], planes[3]}, state.movesLeft};
    }

    template <class Gravity>
    Verdict enter(const State& parent, Choice choice, State& child, Context& context) const;
    Verdict examine(State& state, bool atRest, Context& context) const;
    void chooseMoves(State& state, const ColourSets& sets, const ColumnSurvey* survey, bool atRest,
                     Tally& tally) const;

    Level level_;
    Geometry geometry_;
    Palette palette_;
    TechniqueSet techniques_;
    bool counting_;
    Visit visit_;
    std::array<std::array<Choice, 3>, Size::kMaxCells> choiceAt_{}; ///< by cell: right, left and up
    mutable FailedTable failed_;
};

} // namespace huisu::mayan
