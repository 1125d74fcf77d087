#include "core/puzzles/sudoku/search/model.h"

#include "core/search/processor.h"
#include "core/search/solve.h"

#include <cassert>
#include <numeric>

namespace huisu::sudoku {

namespace {

std::array<std::uint8_t, kCells> fixedOrder(const Grid& givens, TechniqueSet techniques) {
    std::array<int, kSide> rows{};
    std::iota(rows.begin(), rows.end(), 0);
    if (techniques.has(kSparseRowsFirst))
        sortByBlanks(rows, givens);
    std::array<std::uint8_t, kCells> order{};
    for (int place = 0; place < kCells; ++place)
        order[place] = static_cast<std::uint8_t>(cellAt(rows[rowOf(place)], columnOf(place)));
    return order;
}

[[maybe_unused]] bool isCompletion(const Grid& grid, int points) {
    return filledCount(grid) == kCells && clashes(grid).empty() && score(grid) == points;
}

} // namespace

struct Model::Node {
    /// The next blank in the fixed order.
    HUISU_INLINE static Pick pickInOrder(const Model& model, State& state) {
        for (; state.passed < kCells; ++state.passed) {
            const int cell = model.order_[state.passed];
            if (state.candidates.isBlank(cell))
                return {Question::whichDigit(cell, state.candidates.at(cell)), 1};
        }
        return {};
    }

    HUISU_INLINE static Verdict judge(const Model& model, State& state, Context<Memory>& context) {
        const TechniqueSet techniques = model.techniques_;
        if (needsSweeps(techniques) || techniques.has(kScoreBound)) {
            Findings findings;
            const Settled settled = settle(state.candidates, techniques, context.best, state.bound, findings);
            findings.addTo(context.tally);
            if (settled != Settled::Alive)
                return Verdict::cut(settled == Settled::Beaten ? kScoreBound : findings.cutter());
        }

        const bool roams = techniques.has(kFewestCandidates) || techniques.has(kTroubleFirst) ||
                           techniques.has(kScoringCellsFirst);
        Pick pick = roams ? pickCell(state.candidates, context.memory, techniques.has(kFewestCandidates))
                          : pickInOrder(model, state);
        if (pick.priority == 0) {
            const int points = ScoreBound(state.candidates).bound();
            assert(isCompletion(state.candidates.grid(), points));
            return Verdict::solved(points);
        }
        if (techniques.has(kScoringCellsFirst) && !pick.question.isSpent()) {
            const Pick scoring = pickScoring(state.candidates, context.memory);
            pick.offer(scoring.question, scoring.priority);
        }
        state.question = pick.question;
        return pick.question.isSpent() ? Verdict::cut() : Verdict::open();
    }

    HUISU_INLINE static Verdict enter(const Model& model, const State& parent, Move move, State& child,
                                      Context<Memory>& context) {
        // Plane by plane, since GCC makes a slow string move of one large copy.
#pragma GCC unroll 9
        for (int slot = 0; slot < kSide; ++slot)
            child.candidates.planes[slot] = parent.candidates.planes[slot];
        child.passed = parent.passed;
        assert(move.concernsBlock() || (parent.candidates.at(move.cell) & only(move.digit)) != 0);
        move.applyTo(child.candidates);
        const Verdict verdict = judge(model, child, context);
        if (verdict.kind == Verdict::Cut && model.techniques_.has(kTroubleFirst))
            context.memory.blame(move);
        return verdict;
    }

    static Verdict portably(const Model& model, const State& parent, Move move, State& child,
                            Context<Memory>& context) {
        return enter(model, parent, move, child, context);
    }

#ifdef __x86_64__
    HUISU_AVX2 static Verdict withAvx2(const Model& model, const State& parent, Move move, State& child,
                                       Context<Memory>& context) {
        return enter(model, parent, move, child, context);
    }
#endif
};

Model::Model(const Grid& givens, const Settings& settings)
    : givens_(givens),
      techniques_(settings.techniques),
      counting_(settings.counting),
      order_(fixedOrder(givens, techniques_)),
      visit_(Node::portably) {
    if (counting_)
        techniques_ = techniques_.without(kScoreBound).without(kScoringCellsFirst);
#ifdef __x86_64__
    if (!settings.portable && hasAvx2())
        visit_ = Node::withAvx2;
#endif
}

Verdict Model::start(State& root, Context<Memory>& context) const {
    const std::optional<Candidates> candidates = candidatesOf(givens_);
    if (!candidates)
        return Verdict::cut();
    root.candidates = *candidates;
    return Node::judge(*this, root, context);
}

std::vector<int> Model::values(const State& state, const Path& /*path*/) {
    const Grid grid = state.candidates.grid();
    return {grid.begin(), grid.end()};
}

std::optional<Candidates> candidatesOf(const Grid& givens) {
    Candidates candidates = Candidates::unrestricted();
    for (int cell = 0; cell < kCells; ++cell) {
        if (givens[cell] == 0)
            continue;
        if ((candidates.at(cell) & only(givens[cell])) == 0)
            return std::nullopt;
        candidates.place(Address::of(cell), givens[cell]);
    }
    return candidates;
}

} // namespace huisu::sudoku

template class huisu::Machine<huisu::sudoku::Model>;
template huisu::Outcome huisu::solveModel(const sudoku::Model&, const Limits&);
