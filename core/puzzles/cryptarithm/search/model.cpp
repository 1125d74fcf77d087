#include "core/puzzles/cryptarithm/search/model.h"
#include "core/search/solve.h"

#include <cassert>
#include <cmath>
#include <utility>

namespace huisu::cryptarithm {

namespace {

/// A guided search deduces down to this depth, and further only while it has much to guess. Elsewhere a
/// deduction costs as much as twenty nodes, and saves fewer.
constexpr int kLastDeducingDepth = 4;

/// The spread is the stronger bound where there is nearly an equation for each letter, and in a large base
/// while few words keep the carries small. In a small base either is quick, and the whole sum can be checked
/// by hand.
bool favoursSpread(const Columns& columns, const State& root) {
    constexpr int kWidestCarry = 12;
    constexpr int kLargestSmallBase = 10;
    const auto equations =
        std::ranges::count_if(columns.list, [](const Column& column) { return column.worms.isSingle(); });
    const auto isNarrow = [](Range carry) { return carry.high - carry.low <= kWidestCarry; };
    return 4 * equations >= 3 * columns.letterCount ||
           (columns.base > kLargestSmallBase && std::ranges::all_of(root.carries, isNarrow));
}

/// Once every letter has a digit, all columns are checked whatever is on, so that any set of techniques finds
/// the same solutions.
bool revise(Narrowing& node, TechniqueSet techniques, int column) {
    if (node.state().open.isEmpty())
        return checkColumn(node, column) && narrowByBounds(node, column);
    const SmallSet open = node.columns().list[column].letters & node.state().open;
    if (techniques.has(kColumnCheck) && open.isEmpty() && !checkColumn(node, column))
        return false;
    if (techniques.has(kColumnBounds) && !narrowByBounds(node, column))
        return false;
    return !techniques.has(kLastLetter) || !open.isSingle() || narrowLastLetter(node, column, open.lowest());
}

[[maybe_unused]] bool keepsDigitsApart(const Columns& columns, const State& state) {
    SmallSet taken;
    for (const int letter : SmallSet::below(columns.letterCount) - state.open) {
        if (!state.digits[letter].isSingle() || taken.contains(state.digitOf(letter)))
            return false;
        taken |= state.digits[letter];
    }
    SmallSet offered;
    for (const int letter : state.open)
        offered |= state.digits[letter];
    return (offered & taken).isEmpty();
}

/// Lines up the techniques that narrow a state, and applies them until nothing more follows.
bool deduce(Narrowing& node, TechniqueSet techniques) {
    const State& state = node.state();
    bool checkedAll = false;
    do {
        if (state.open.isEmpty() && !std::exchange(checkedAll, true))
            node.makeAllColumnsStale();
        while (!state.stale.isEmpty()) {
            if (!revise(node, techniques, node.takeStaleColumn()))
                return false;
        }
        if (techniques.has(kSingles) && !settleSingles(node))
            return false;
    } while (!state.stale.isEmpty() || (state.open.isEmpty() && !checkedAll));
    assert(keepsDigitsApart(node.columns(), state));
    return true;
}

} // namespace

Model::Model(const Sum& sum, const Settings& settings)
    : columns_(sum),
      goal_(settings.counting ? Goal::All : Goal::First),
      techniques_(settings.techniques),
      deepTechniques_(techniques_) {
    if (settleRoot(root_, rootTally_, nullptr) && !root_.open.isEmpty())
        chooseGuide(sum);
}

bool Model::settleRoot(State& root, Tally& tally, std::vector<Inference>* journal) const {
    Narrowing node(columns_, root, tally, techniques_.has(kColumnBounds), journal);
    return node.start() && deduce(node, techniques_);
}

std::shared_ptr<const Model> Model::without(TechniqueId technique) const {
    // A bound that stays keeps its order, on which the states depend.
    auto model = std::make_shared<Model>(*this);
    model->techniques_ = techniques_.without(technique);
    model->deepTechniques_ = deepTechniques_.without(technique);
    if (technique == guide()) {
        model->spread_.reset();
        model->wholeSum_.reset();
        model->deepTechniques_ = model->techniques_;
    }
    model->settleRoot(model->root_, model->rootTally_, nullptr);
    return model;
}

std::vector<Inference> Model::retraceRoot() const {
    std::vector<Inference> journal;
    State root;
    Tally tally;
    settleRoot(root, tally, &journal);
    return journal;
}

std::vector<Inference> Model::retrace(const State& parent, Choice choice) const {
    std::vector<Inference> journal;
    State child;
    Tally tally;
    enter(parent, choice, child, tally, &journal);
    return journal;
}

void Model::chooseGuide(const Sum& sum) {
    const bool maySpread = techniques_.has(kSpread) && sum.wordCount() <= Spread::kMostWords;
    const bool mayWeigh = techniques_.has(kWholeSum);
    if (maySpread &&
        (!mayWeigh || WholeSum::columnsWeighed(sum) < columns_.count() || favoursSpread(columns_, root_)))
        spread_.emplace(columns_, root_);
    else if (mayWeigh)
        wholeSum_.emplace(sum, columns_, root_);
    else
        return;
    deepTechniques_ = techniques_.without(kColumnBounds).without(kLastLetter).without(kSingles);
}

/// With digits to spare, a branch seldom fails unless its columns contradict each other, and it pays to look
/// for that nearly to the end. Without, most branches soon run out of digits anyway.
bool Model::hasMuchToGuess(const State& state) const {
    constexpr int kManyWithSpareDigits = 3;
    constexpr int kManyWithout = 7;
    const bool hasSpareDigits = 4 * columns_.letterCount <= 3 * columns_.base;
    return spread_ && spread_->guessesLeft(state) >= (hasSpareDigits ? kManyWithSpareDigits : kManyWithout);
}

bool Model::combinesColumnsAt(const State& state) const {
    if (!techniques_.has(kCombineColumns))
        return false;
    return spread_ ? hasMuchToGuess(state) : !wholeSum_ || state.depth <= kLastDeducingDepth;
}

Verdict Model::start(State& state, Context<Memory>& context) const {
    state = root_;
    context.tally += rootTally_;
    return state.failure.kind == Failure::Kind::None ? branch(state) : cutFor(state);
}

Model::Choices Model::choices(const State& state, Context<Memory>& context) const {
    const auto& [unknown, window, target, barred] = state.next;
    if (!state.open.isEmpty() && (window != state.valuesOf(unknown) || !barred.isEmpty()))
        context.tally.uses[guide()] += state.skippedValues();
    const int above = std::clamp(static_cast<int>(std::ceil(target)), window.low, window.high);
    return {above - 1, above};
}

std::optional<Choice> Model::next(const State& state, Choices& choices, Context<Memory>& /*context*/) const {
    const auto& [unknown, window, target, barred] = state.next;
    while (choices.below >= window.low || choices.above <= window.high) {
        const bool up = choices.below < window.low ||
                        (choices.above <= window.high && choices.above - target <= target - choices.below);
        const int value = up ? choices.above++ : choices.below--;
        if (unknown.kind != Unknown::Kind::Letter || (state.digits[unknown.index] - barred).contains(value))
            return Assignment{unknown, value}.code();
    }
    return std::nullopt;
}

Verdict Model::enter(const State& parent, Choice choice, State& child, Tally& tally,
                     std::vector<Inference>* journal) const {
    const auto [unknown, value] = Assignment::of(choice);
    child = parent;
    ++child.depth;
    if (unknown.kind == Unknown::Kind::Worm) {
        child.wormsOwe -= columns_.worms[child.wormsFilled++].sign * value;
        return branchOnWorm(child);
    }
    const bool deduces = child.depth <= kLastDeducingDepth || hasMuchToGuess(parent);
    const TechniqueSet techniques = deduces ? techniques_ : deepTechniques_;
    Narrowing node(columns_, child, tally, techniques.has(kColumnBounds), journal);
    if (unknown.kind == Unknown::Kind::Carry)
        node.narrowCarry(unknown.index, only(value));
    else if (!node.settle(unknown.index, value))
        return cutFor(child);
    return deduce(node, techniques) ? branch(child) : cutFor(child);
}

std::vector<int> Model::values(const State& state, const Path& path) const {
    std::vector<int> digits(columns_.letterCount + columns_.worms.size(), kNoDigit);
    for (int letter = 0; letter < columns_.letterCount; ++letter)
        digits[letter] = state.digitOf(letter);
    for (const Choice choice : path) {
        if (const auto [unknown, value] = Assignment::of(choice); unknown.kind == Unknown::Kind::Worm)
            digits[columns_.letterCount + columns_.worms[unknown.index].number] = value;
    }
    return digits;
}

Verdict Model::branch(State& state) const {
    if (!state.open.isEmpty()) {
        if (chooseNext(state) && combinesColumnsAt(state) && findClash(columns_, state))
            state.fail(Failure::Kind::ColumnsClash);
        return state.failure.kind == Failure::Kind::None ? Verdict::open() : cutFor(state);
    }
    for (int column = 1; column < columns_.count(); ++column) {
        if (const Range carry = state.carries[column]; !carry.isSingle()) {
            state.next = {{Unknown::Kind::Carry, column}, carry, carry.middle()};
            return Verdict::open();
        }
    }
    return branchOnWorm(state);
}

bool Model::chooseNext(State& state) const {
    if (spread_)
        return spread_->guide(state);
    if (wholeSum_)
        return wholeSum_->guide(state);
    state.next = branchOnLetter(state);
    return true;
}

/// Large digits come first, as in the usual solutions to the contest, whose tests punish the other order.
Branching Model::branchOnLetter(const State& state) const {
    const auto isOpen = [&](int letter) { return state.open.contains(letter); };
    const int chosen = techniques_.has(kFewestDigits)
                           ? letterWithFewestDigits(columns_, state)
                           : *std::ranges::find_if(columns_.lettersFromRight, isOpen);
    const Range digits = state.digits[chosen].hull();
    return {{Unknown::Kind::Letter, chosen}, digits, static_cast<double>(digits.high)};
}

/// A place gets the digits that leave the later places of its column an amount that they can make up.
Verdict Model::branchOnWorm(State& state) const {
    const int index = state.wormsFilled;
    if (index == std::ssize(columns_.worms))
        return Verdict::solved();
    const Worm& worm = columns_.worms[index];
    if (index == 0 || columns_.worms[index - 1].column != worm.column) {
        const Column& column = columns_.list[worm.column];
        const int written = columnTotal(column, state).low - column.worms.low;
        state.wormsOwe =
            columns_.base * state.carries[worm.column + 1].low - state.carries[worm.column].low - written;
    }
    const Range window = worm.digits & worm.sign * (only(state.wormsOwe) + -1 * worm.later);
    assert(!window.isEmpty());
    state.next = {{Unknown::Kind::Worm, index}, window, static_cast<double>(window.high)};
    return Verdict::open();
}

Verdict Model::cutFor(const State& state) const {
    switch (state.failure.kind) {
    case Failure::Kind::WrongColumn:
        return Verdict::cut(techniques_.has(kColumnCheck) ? kColumnCheck : kByTheRules);
    case Failure::Kind::OutOfReach: return Verdict::cut(kColumnBounds);
    case Failure::Kind::NothingFits: return Verdict::cut(kLastLetter);
    case Failure::Kind::NoLetterLeft: return Verdict::cut(kSingles);
    case Failure::Kind::TooSpread: return Verdict::cut(kSpread);
    case Failure::Kind::Unbalanced: return Verdict::cut(kWholeSum);
    case Failure::Kind::ColumnsClash: return Verdict::cut(kCombineColumns);
    default: return Verdict::cut();
    }
}

} // namespace huisu::cryptarithm

template class huisu::Machine<huisu::cryptarithm::Model>;
template huisu::Outcome huisu::solveModel(const cryptarithm::Model&, const Limits&);
