#include "core/puzzles/mayan/search/model.h"

#include "core/puzzles/mayan/search/node_visit.h"
#include "core/search/processor.h"
#include "core/search/solve.h"

namespace huisu::mayan {

namespace {

/// A count takes a swap as one move, and cannot leave out solutions that are merely later than another.
TechniqueSet techniquesFor(const Settings& settings) {
    if (!settings.counting)
        return settings.techniques;
    return settings.techniques.with(kLeftIntoGap).without(kOneEqualSwap).without(kOneOrder);
}

template <int Colours>
HUISU_FLATTEN Verdict visitPortably(const Model& model, const Model::State& parent, Choice choice,
                                    Model::State& child, Model::Context& context) {
    return NodeVisit<AnyRules<PortableGravity, Colours>>(model, child, context).enter(parent, choice);
}

#ifdef __x86_64__
template <class Build>
HUISU_FLATTEN HUISU_AVX2 Verdict visitWithAvx2(const Model& model, const Model::State& parent, Choice choice,
                                               Model::State& child, Model::Context& context) {
    return NodeVisit<Build>(model, child, context).enter(parent, choice);
}
#endif

template <int Colours>
auto fastestVisit([[maybe_unused]] bool portable) {
#ifdef __x86_64__
    if (!portable && hasAvx2())
        return hasFastBmi2() ? &visitWithAvx2<AnyRules<Bmi2Gravity, Colours>>
                             : &visitWithAvx2<AnyRules<PortableGravity, Colours>>;
#endif
    return &visitPortably<Colours>;
}

auto fastestVisit([[maybe_unused]] const Level& level, int colours, bool portable) {
    if (colours > 4)
        return colours > 8 ? fastestVisit<kMaxColour>(portable) : fastestVisit<8>(portable);
#ifdef __x86_64__
    if (level.size == Size{} && !level.vertical && !portable && hasAvx2() && hasFastBmi2())
        return colours == 4 ? &visitWithAvx2<ContestRules<Bmi2Gravity, 4>>
                            : &visitWithAvx2<ContestRules<Bmi2Gravity, 3>>;
#endif
    return fastestVisit<4>(portable);
}

} // namespace

Model::Model(const Level& level, const Settings& settings)
    : level_(level),
      geometry_(level.size),
      columnCounter_(geometry_),
      renumbering_(level.board),
      techniques_(techniquesFor(settings)),
      counting_(settings.counting),
      visit_(fastestVisit(level, renumbering_.size(), settings.portable)),
      failed_(settings.memoryCap) {
    for (int x = 0; x < geometry_.width; ++x) {
        for (int y = 0; y < geometry_.height; ++y) {
            choiceAt_[geometry_.cell(x, y)] = {choiceOf({x, y, Direction::Right}),
                                               choiceOf({x, y, Direction::Left}),
                                               choiceOf({x, y, Direction::Up})};
        }
    }
}

std::shared_ptr<const Model> Model::without(TechniqueId technique) const {
    // It searches one subtree, beside a search whose table may have used up the user's cap.
    constexpr std::size_t kSmallCap = 4 * kMegabyte;
    return std::make_shared<const Model>(level_,
                                         Settings{techniques_.without(technique), counting_, kSmallCap});
}

Verdict Model::start(State& root, Context& context) const {
    const State lengthChoice{.board = renumbering_.renumbered(level_.board),
                             .movesLeft = level_.moves,
                             .choosesLength = true,
                             .occupied = level_.board.occupied()};
    if (!level_.fewest)
        return visit(lengthChoice, choiceOfLength(level_.moves), root, context);
    root = lengthChoice;
    return Verdict::open();
}

std::vector<int> Model::values(const State& /*state*/, const Path& path) {
    std::vector<Move> moves;
    for (const Choice choice : path) {
        if (!lengthOf(choice))
            moves.push_back(moveOf(choice));
    }
    return valuesOf(moves);
}

} // namespace huisu::mayan

template class huisu::Machine<huisu::mayan::Model>;
template huisu::Outcome huisu::solveModel(const mayan::Model&, const Limits&);
