#pragma once

#include "core/puzzles/cryptarithm/search/choice.h"
#include "core/puzzles/cryptarithm/search/narrowing.h"
#include "core/puzzles/cryptarithm/search/techniques/column_bounds.h"
#include "core/puzzles/cryptarithm/search/techniques/column_check.h"
#include "core/puzzles/cryptarithm/search/techniques/combine_columns.h"
#include "core/puzzles/cryptarithm/search/techniques/fewest_digits.h"
#include "core/puzzles/cryptarithm/search/techniques/last_letter.h"
#include "core/puzzles/cryptarithm/search/techniques/singles.h"
#include "core/puzzles/cryptarithm/search/techniques/spread.h"
#include "core/puzzles/cryptarithm/search/techniques/whole_sum.h"
#include "core/search/machine.h"

#include <memory>

namespace huisu::cryptarithm {

/// The search of a plain sum. It gives the letters digits, and with the spread bound the carries values too.
/// Once every letter has its digit it settles the carries that worm-eaten places leave open, and then fills
/// those places, which cannot fail any more.
class Model {
public:
    using State = cryptarithm::State;
    using Memory = NoMemory;

    /// The values nearest to the target on either side that are not tried yet.
    struct Choices {
        int below = 0;
        int above = 0;
    };

    Model(const Sum& sum, const Settings& settings);

    [[nodiscard]] Goal goal() const { return goal_; }
    Verdict start(State& state, Context<Memory>& context) const;
    Choices choices(const State& state, Context<Memory>& context) const;
    std::optional<Choice> next(const State& state, Choices& choices, Context<Memory>& context) const;
    Verdict visit(const State& parent, Choice choice, State& child, Context<Memory>& context) const {
        return enter(parent, choice, child, context.tally, nullptr);
    }
    /// The digits of the letters, then of the worm-eaten places; kNoDigit for those still open.
    [[nodiscard]] std::vector<int> values(const State& state, const Path& path) const;

    [[nodiscard]] const Columns& columns() const { return columns_; }
    [[nodiscard]] TechniqueSet techniques() const { return techniques_; }
    /// The bound that sets the order, or kByTheRules where there is none.
    [[nodiscard]] TechniqueId guide() const {
        return spread_ ? kSpread : wholeSum_ ? kWholeSum : kByTheRules;
    }
    [[nodiscard]] const std::optional<WholeSum>& wholeSum() const { return wholeSum_; }
    [[nodiscard]] std::shared_ptr<const Model> without(TechniqueId technique) const;

    /// What is inferred on entering the root, or another node, in order.
    [[nodiscard]] std::vector<Inference> retraceRoot() const;
    [[nodiscard]] std::vector<Inference> retrace(const State& parent, Choice choice) const;

private:
    bool settleRoot(State& root, Tally& tally, std::vector<Inference>* journal) const;
    Verdict enter(const State& parent, Choice choice, State& child, Tally& tally,
                  std::vector<Inference>* journal) const;
    void chooseGuide(const Sum& sum);
    [[nodiscard]] bool hasMuchToGuess(const State& state) const;
    [[nodiscard]] bool combinesColumnsAt(const State& state) const;
    [[nodiscard]] Verdict branch(State& state) const;
    [[nodiscard]] bool chooseNext(State& state) const;
    [[nodiscard]] Branching branchOnLetter(const State& state) const;
    [[nodiscard]] Verdict branchOnWorm(State& state) const;
    [[nodiscard]] Verdict cutFor(const State& state) const;

    Columns columns_;
    Goal goal_;
    TechniqueSet techniques_;
    TechniqueSet deepTechniques_; ///< Those that are still worth their time far from the root.
    State root_;
    Tally rootTally_;
    // At most one of these guides the search, since each has its own order of choices.
    std::optional<Spread> spread_;
    std::optional<WholeSum> wholeSum_;
};

} // namespace huisu::cryptarithm

extern template class huisu::Machine<huisu::cryptarithm::Model>;
