#include "core/puzzles/cryptarithm/search/formula/model.h"

#include "core/puzzles/cryptarithm/rules/faults.h"
#include "core/puzzles/cryptarithm/search/choice.h"
#include "core/puzzles/cryptarithm/search/techniques/column_bounds.h"
#include "core/puzzles/cryptarithm/search/techniques/column_check.h"
#include "core/puzzles/cryptarithm/search/techniques/fewest_digits.h"
#include "core/puzzles/cryptarithm/search/techniques/last_letter.h"
#include "core/puzzles/cryptarithm/search/techniques/whole_sum.h"
#include "core/search/solve.h"

namespace huisu::cryptarithm::formula {

namespace {

// Every open slot gets each of its digits in turn, whichever comes first, so no order loses a solution. Both
// give -1 where none is open.

int slotInOrder(std::span<const int> slots, const State& state, bool fewestFirst) {
    int chosen = -1;
    for (const int slot : slots) {
        const SmallSet digits = state.digits[slot];
        if (!digits.isSingle() && (chosen < 0 || digits.size() < state.digits[chosen].size()))
            chosen = slot;
        if (chosen >= 0 && !fewestFirst)
            break;
    }
    return chosen;
}

/// The first open digit of a number does most for its bounds. Of those, this has the fewest digits for each
/// number that it leads.
int weightiestSlot(std::span<const int> slots, const State& state) {
    int chosen = -1;
    std::ptrdiff_t chosenDigits = 1;
    std::ptrdiff_t chosenLeads = 0;
    for (const int slot : slots) {
        if (state.digits[slot].isSingle())
            continue;
        const std::ptrdiff_t leads = std::ranges::count(state.firstOpen, slot);
        if (const int digits = state.digits[slot].size();
            leads > 0 && digits * chosenLeads < chosenDigits * leads) {
            chosen = slot;
            chosenDigits = digits;
            chosenLeads = leads;
        }
    }
    return chosen;
}

} // namespace

Model::Model(const Sum& sum, const Filling& filling, const Method& method, bool counting)
    : plan_(sum), goal_(counting ? Goal::All : Goal::First), method_{method.techniques, method.writes} {
    for (int slot = 0; slot < plan_.unknownCount; ++slot) {
        if (const int digit = filling.digitAt(plan_.placeOf(slot)); digit != kNoDigit)
            given_.emplace_back(slot, digit);
    }
    if (sum.letterCount() > sum.base)
        breach_ = {Cause::Kind::TooManyLetters};
    else if (wordWithBannedZero(sum, filling))
        breach_ = {Cause::Kind::LeadingZero};
    settleRoot(method, root_, rootTally_);
}

void Model::settleRoot(const Method& method, State& root, Tally& tally) const {
    root = plan_.opening;
    root.failure = breach_;
    tally = {};
    if (!root.hasFailed())
        reckonAll(plan_, method, given_, root, tally);
}

std::shared_ptr<const Model> Model::without(TechniqueId technique) const {
    auto model = std::make_shared<Model>(*this);
    model->method_.techniques = method_.techniques.without(technique);
    model->settleRoot(model->method_, model->root_, model->rootTally_);
    return model;
}

std::vector<Inference> Model::retraceRoot() const {
    std::vector<Inference> journal;
    State root;
    Tally tally;
    settleRoot({method_.techniques, method_.writes, &journal}, root, tally);
    return journal;
}

std::vector<Inference> Model::retrace(const State& parent, Choice choice) const {
    std::vector<Inference> journal;
    State child = parent;
    Tally tally;
    reckonAfter(plan_, {method_.techniques, method_.writes, &journal}, guessOf(choice), child, tally);
    return journal;
}

Verdict Model::start(State& state, Context<Memory>& context) const {
    state = root_;
    context.tally += rootTally_;
    return judge(state);
}

std::optional<Choice> Model::next(const State& state, Choices& choices, Context<Memory>& /*context*/) const {
    if (choices.isEmpty())
        return std::nullopt;
    const int digit = choices.lowest();
    ++choices;
    return Assignment{plan_.unknownAt(state.next), digit}.code();
}

Guess Model::guessOf(Choice choice) const {
    const auto [unknown, digit] = Assignment::of(choice);
    return {unknown.index + (unknown.kind == Unknown::Kind::Letter ? 0 : plan_.letterCount), digit};
}

Verdict Model::visit(const State& parent, Choice choice, State& child, Context<Memory>& context) const {
    child = parent;
    reckonAfter(plan_, method_, guessOf(choice), child, context.tally);
    return judge(child);
}

std::vector<int> Model::values(const State& state, const Path& /*path*/) const {
    std::vector<int> digits;
    for (const SmallSet each : std::span(state.digits).first(plan_.unknownCount))
        digits.push_back(each.isSingle() ? each.lowest() : kNoDigit);
    return digits;
}

Verdict Model::judge(State& state) const {
    if (state.hasFailed())
        return Verdict::cut(blameFor(state));
    const auto nextOf = [&](std::span<const int> slots) {
        return techniques().has(kWholeSum) ? weightiestSlot(slots, state)
                                           : slotInOrder(slots, state, techniques().has(kFewestDigits));
    };
    // To guess a result pays only where its bounds act back on the operands.
    state.next =
        techniques().has(kColumnBounds) ? -1 : nextOf(std::span(plan_.order).first(plan_.operandCount));
    if (state.next < 0)
        state.next = nextOf(plan_.order);
    return state.next < 0 ? Verdict::solved() : Verdict::open();
}

/// A law that fails with nothing left to guess in it fails by the rules.
TechniqueId Model::blameFor(const State& state) const {
    const Cause& cause = state.failure;
    switch (cause.kind) {
    case Cause::Kind::LastDigits: return kColumnCheck;
    case Cause::Kind::LastPlace: return kLastLetter;
    case Cause::Kind::FirstPlace: return techniques().has(kColumnBounds) ? kColumnBounds.id : kByTheRules;
    case Cause::Kind::Size: break;
    default: return kByTheRules;
    }
    const Law& law = plan_.laws[cause.law];
    const auto isOpen = [&](int number) {
        const auto& [narrow, wide] = state.bounds;
        return number != cause.number &&
               !(wide.empty() ? narrow[number].isSingle() : wide[number].isSingle());
    };
    if (!isOpen(law.first) && !isOpen(law.second) && !isOpen(law.result))
        return kByTheRules;
    return techniques().has(kColumnBounds)  ? kColumnBounds.id
           : techniques().has(kColumnCheck) ? kColumnCheck.id
                                            : kByTheRules;
}

} // namespace huisu::cryptarithm::formula

template class huisu::Machine<huisu::cryptarithm::formula::Model>;
template huisu::Outcome huisu::solveModel(const cryptarithm::formula::Model&, const Limits&);
