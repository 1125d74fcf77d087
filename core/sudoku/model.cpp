#include "core/sudoku/model.h"

#include "core/search/processor.h"
#include "core/sudoku/settle.h"

#include <numeric>
#include <span>

namespace huisu::sudoku {

namespace {

/// The witness of the search itself, which wants to know only which technique cut and how much each did.
class Scorekeeper {
public:
    [[gnu::always_inline]] void see(Fault fault, Axis /*axis*/, int /*slot*/, const Lanes& evidence) {
        if (techniqueOf(fault) == kByTheRules)
            dry_ |= evidence;
        else if (techniqueOf(fault) == kHomelessDigit)
            homeless_ |= evidence;
        else
            misfit_ |= evidence;
    }
    [[gnu::always_inline]] void credit(TechniqueId id, const Lanes& evidence) {
        Lanes& count = credits_[id - kNakedSingles];
        count = count + evidence.isZero() + Lanes::all(1);
    }
    [[gnu::always_inline]] bool endSweep(const Candidates& /*candidates*/) const {
        return !(dry_ | homeless_ | misfit_).any();
    }
    void struckSmallDigits(const Candidates& /*candidates*/) { ++strikes_; }

    [[gnu::always_inline]] TechniqueId cutter() const {
        if (homeless_.any())
            return kHomelessDigit;
        return misfit_.any() ? kTriadMisfit : kByTheRules;
    }
    [[gnu::always_inline]] void addTo(Tally& tally) const {
        for (std::size_t i = 0; i < credits_.size(); ++i)
            tally.uses[kNakedSingles + i] += credits_[i].sum();
        tally.uses[kStrikeSmallDigits] += strikes_;
    }

private:
    Lanes dry_;
    Lanes homeless_;
    Lanes misfit_;
    std::array<Lanes, kTriadCounts - kNakedSingles + 1> credits_;
    unsigned strikes_ = 0;
};

std::array<std::uint8_t, kCells> fixedOrder(const Grid& givens, bool sparseRowsFirst) {
    std::array<int, kSide> rows{};
    std::iota(rows.begin(), rows.end(), 0);
    if (sparseRowsFirst) {
        std::ranges::sort(rows, {}, [&](int row) {
            return std::pair(std::ranges::count(std::span(givens).subspan(cellAt(row, 0), kSide), 0), row);
        });
    }
    std::array<std::uint8_t, kCells> order{};
    for (int place = 0; place < kCells; ++place)
        order[place] = static_cast<std::uint8_t>(cellAt(rows[rowOf(place)], columnOf(place)));
    return order;
}

} // namespace

struct Model::Node {
    /// The next blank in the fixed order.
    [[gnu::always_inline]] static Pick pickInOrder(const Model& model, State& state) {
        for (; state.position < kCells; ++state.position) {
            const int cell = model.order_[state.position];
            if (state.candidates.isBlank(cell))
                return {Question::whichDigit(cell, state.candidates.at(cell)), 1};
        }
        return {};
    }

    [[gnu::always_inline]] static Verdict judge(const Model& model, State& state, Context<Memory>& context) {
        const TechniqueSet rules = model.rules_;
        if (needsSweeps(rules) || rules.has(kScoreBound)) {
            Scorekeeper keeper;
            const Settled settled = settle(state.candidates, rules, context.best, state.bound, keeper);
            keeper.addTo(context.tally);
            if (settled != Settled::Alive)
                return Verdict::cut(settled == Settled::Beaten ? kScoreBound : keeper.cutter());
        }

        const bool roams =
            rules.has(kFewestCandidates) || rules.has(kTroubleFirst) || rules.has(kScoringCellsFirst);
        Pick pick = roams ? pickCell(state.candidates, context.memory, rules.has(kFewestCandidates))
                          : pickInOrder(model, state);
        if (pick.priority == 0)
            return Verdict::solved(Outlook(state.candidates).bound());
        if (rules.has(kScoringCellsFirst) && !pick.question.isSpent()) {
            const Pick scoring = pickScoring(state.candidates, context.memory);
            pick.offer(scoring.question, scoring.priority);
        }
        state.question = pick.question;
        return pick.question.isSpent() ? Verdict::cut() : Verdict::open();
    }

    [[gnu::always_inline]] static Verdict enter(const Model& model, const State& parent, Move move,
                                                State& child, Context<Memory>& context) {
        // Plane by plane, since GCC makes a slow string move of one large copy.
#pragma GCC unroll 9
        for (int slot = 0; slot < kSide; ++slot)
            child.candidates.planes[slot] = parent.candidates.planes[slot];
        child.position = parent.position;
        move.applyTo(child.candidates);
        const Verdict verdict = judge(model, child, context);
        if (verdict.kind == Verdict::Cut && model.rules_.has(kTroubleFirst))
            context.memory.blame(move);
        return verdict;
    }

    static Verdict portably(const Model& model, const State& parent, Move move, State& child,
                            Context<Memory>& context) {
        return enter(model, parent, move, child, context);
    }

#ifdef __x86_64__
    [[gnu::target(HUISU_AVX2_TARGET)]] static Verdict
    withAvx2(const Model& model, const State& parent, Move move, State& child, Context<Memory>& context) {
        return enter(model, parent, move, child, context);
    }
#endif
};

Model::Model(const Grid& givens, const Settings& settings)
    : givens_(givens),
      rules_(settings.techniques),
      counting_(settings.counting),
      order_(fixedOrder(givens, rules_.has(kSparseRowsFirst))),
      visit_(Node::portably) {
    if (counting_)
        rules_ = rules_.without(kScoreBound).without(kScoringCellsFirst);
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
