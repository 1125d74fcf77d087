#pragma once

#include "core/puzzles/cryptarithm/search/formula/reckoning.h"
#include "core/search/limits.h"
#include "core/search/machine.h"

#include <memory>

namespace huisu::cryptarithm::formula {

/// The search of every cryptarithm that is more than one sum. It guesses the digits of the numbers that are
/// calculated with, the smallest digit first, and works the results out.
class Model {
public:
    using State = formula::State;
    using Memory = NoMemory;
    using Choices = SmallSet;

    Model(const Sum& sum, const Settings& settings)
        : Model(sum, startingFilling(sum), {settings.techniques}, settings.counting) {}
    /// With some digits written already. The method's journal is that of the root.
    Model(const Sum& sum, const Filling& filling, const Method& method, bool counting = false);

    [[nodiscard]] Goal goal() const { return goal_; }
    Verdict start(State& state, Context<Memory>& context) const;
    static Choices choices(const State& state, Context<Memory>& /*context*/) {
        return state.digits[state.next];
    }
    std::optional<Choice> next(const State& state, Choices& choices, Context<Memory>& context) const;
    Verdict visit(const State& parent, Choice choice, State& child, Context<Memory>& context) const;
    /// The digits of the letters, then of the worm-eaten places; kNoDigit for those still open.
    [[nodiscard]] std::vector<int> values(const State& state, const Path& path = {}) const;

    [[nodiscard]] const Plan& plan() const { return plan_; }
    [[nodiscard]] const State& root() const { return root_; }
    [[nodiscard]] TechniqueSet techniques() const { return method_.techniques; }
    [[nodiscard]] std::shared_ptr<const Model> without(TechniqueId technique) const;

    /// What is inferred on entering the root, or another node, in order.
    [[nodiscard]] std::vector<Inference> retraceRoot() const;
    [[nodiscard]] std::vector<Inference> retrace(const State& parent, Choice choice) const;

private:
    [[nodiscard]] Guess guessOf(Choice choice) const;
    void settleRoot(const Method& method, State& root, Tally& tally) const;
    Verdict judge(State& state) const;
    [[nodiscard]] TechniqueId blameFor(const State& state) const;

    Plan plan_;
    Goal goal_;
    Method method_;
    std::vector<Guess> given_;
    Cause breach_; ///< Of the rules on digits, before any law.
    State root_;
    Tally rootTally_;
};

} // namespace huisu::cryptarithm::formula

extern template class huisu::Machine<huisu::cryptarithm::formula::Model>;
