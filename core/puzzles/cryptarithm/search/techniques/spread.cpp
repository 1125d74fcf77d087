#include "core/puzzles/cryptarithm/search/techniques/spread.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace huisu::cryptarithm {

namespace {

/// What a carry at the end of its range counts for, where a letter counts for 1 on average. Any weight is
/// sound.
constexpr double kCarryWeight = 0.25;
constexpr double kRoundingMargin = 1.001;

double square(double value) {
    return value * value;
}

/// The open unknowns of a sum as the variables of a least-squares problem, and the ball that holds their
/// values.
class Relaxation {
public:
    Relaxation(const Columns& columns, const State& root) : columns_(columns), root_(root) {
        addLetters();
        for (int column = 1; column < columns.count(); ++column)
            addCarry(column);
    }

    [[nodiscard]] Unknown unknown(int variable) const { return unknowns_[variable]; }
    [[nodiscard]] const std::vector<LeastSquares::Variable>& variables() const { return variables_; }
    [[nodiscard]] double squaredRadius() const { return squaredRadius_; }

    /// Returns the part of the squared radius that the equations use up by themselves.
    double addEquationsTo(LeastSquares& squares) const {
        double used = 0;
        for (int column = 0; column < columns_.count(); ++column) {
            // Leaving out an equation only weakens the bound.
            if (columns_.list[column].worms.isSingle())
                used += addColumnTo(squares, column);
        }
        if (columns_.usesEveryDigit()) {
            std::vector<LeastSquares::Term> all;
            for (const int letter : root_.open)
                all.push_back({letterVariables_[letter], 1});
            int total = 0;
            for (const int digit : freeDigits())
                total += digit;
            used += squares.addEquation(all, total);
        }
        return used;
    }

private:
    void addLetters() {
        const double middle = (columns_.base - 1) / 2.0;
        const double variance = std::max(square(columns_.base) - 1, 1.0) / 12;
        SmallSet digits = freeDigits();
        for (const int letter : root_.open) {
            letterVariables_[letter] = static_cast<int>(variables_.size());
            unknowns_.push_back({Unknown::Kind::Letter, letter});
            variables_.push_back({middle, variance});
            const int outermost = digits.hull().middle() < middle ? digits.lowest() : digits.highest();
            digits -= SmallSet::of(outermost);
            squaredRadius_ += square(outermost - middle) / variance;
        }
    }

    [[nodiscard]] SmallSet freeDigits() const {
        SmallSet digits = SmallSet::below(columns_.base);
        for (const int letter : SmallSet::below(columns_.letterCount) - root_.open)
            digits -= root_.digits[letter];
        return digits;
    }

    void addCarry(int column) {
        const Range range = root_.carries[column];
        if (range.isSingle())
            return;
        carryVariables_[column] = static_cast<int>(variables_.size());
        unknowns_.push_back({Unknown::Kind::Carry, column});
        variables_.push_back({range.middle(), square((range.high - range.low) / 2.0) / kCarryWeight});
        squaredRadius_ += kCarryWeight;
    }

    double addColumnTo(LeastSquares& squares, int index) const {
        const Column& column = columns_.list[index];
        std::vector<LeastSquares::Term> terms;
        terms.reserve(column.terms.size() + 2);
        int known = column.constant + column.worms.low;
        for (const Column::Term& term : column.terms) {
            if (root_.open.contains(term.letter))
                terms.push_back({letterVariables_[term.letter], static_cast<double>(term.weight)});
            else
                known += term.weight * root_.digitOf(term.letter);
        }
        for (const auto& [into, weight] : {std::pair{index, 1}, std::pair{index + 1, -columns_.base}}) {
            if (root_.carries[into].isSingle())
                known += weight * root_.carries[into].low;
            else
                terms.push_back({carryVariables_[into], static_cast<double>(weight)});
        }
        return squares.addEquation(terms, -known);
    }

    const Columns& columns_;
    const State& root_;
    std::vector<Unknown> unknowns_;
    std::vector<LeastSquares::Variable> variables_;
    std::array<int, kMaxLetters> letterVariables_{};
    std::array<int, kMaxPlaces + 1> carryVariables_{};
    double squaredRadius_ = 0;
};

bool isKnown(const State& state, Unknown unknown) {
    return unknown.kind == Unknown::Kind::Carry ? state.carries[unknown.index].isSingle()
                                                : !state.open.contains(unknown.index);
}

} // namespace

Spread::Spread(const Columns& columns, const State& root) {
    const Relaxation relaxation(columns, root);
    LeastSquares squares(relaxation.variables());
    limit_ = (relaxation.squaredRadius() + 1) * kRoundingMargin - 1 - relaxation.addEquationsTo(squares);
    // Below this variance, a value half a unit from the estimate is outside the ball.
    const double forcing = square(0.5) / std::max(limit_, 1.0);
    while (pins_.size() < relaxation.variables().size()) {
        const LeastSquares::Estimate estimate = squares.pinNext();
        pins_.push_back({relaxation.unknown(estimate.variable), estimate.variance, estimate.offset});
        slopes_.insert(slopes_.end(), estimate.slopes.begin(), estimate.slopes.end());
        if (pins_.back().unknown.kind != Unknown::Kind::Letter || estimate.variance < forcing)
            continue;
        for (Pin& pin : pins_)
            ++pin.guessesLeft;
        for (LeastSquares::Estimate& forced : squares.estimatesTighterThan(forcing)) {
            if (const auto [kind, index] = relaxation.unknown(forced.variable); kind == Unknown::Kind::Letter)
                pins_.back().followers.push_back({index, std::move(forced)});
        }
    }
}

bool Spread::guide(State& state) const {
    SpreadTally& tally = state.spread;
    // The parent's target is the estimate of the first unknown that it left uncounted.
    double target = state.depth == 0 ? estimate(state) : state.next.target;
    while (tally.spent <= limit_ && isKnown(state, pins_[tally.counted].unknown)) {
        const Pin& known = pins_[tally.counted++];
        tally.spent += square(state.valuesOf(known.unknown).low - target) / known.variance;
        target = estimate(state);
    }
    if (tally.spent > limit_)
        return state.fail(Failure::Kind::TooSpread);

    const Pin& pin = pins_[tally.counted];
    const double reach = std::sqrt((limit_ - tally.spent) * pin.variance);
    const Range inside{static_cast<int>(std::ceil(target - reach)),
                       static_cast<int>(std::floor(target + reach))};
    const Range window = inside & state.valuesOf(pin.unknown);
    state.next = {pin.unknown, window, target};
    if (!pin.followers.empty())
        state.next.barred = hopelessDigits(state);
    if (pin.unknown.kind == Unknown::Kind::Letter ? state.digitsToTry().isEmpty() : window.isEmpty())
        return state.fail(Failure::Kind::TooSpread);
    return true;
}

SmallSet Spread::hopelessDigits(const State& state) const {
    const int leader = state.spread.counted;
    const double room = limit_ - state.spread.spent;
    const SmallSet offered = state.digitsToTry();
    SmallSet hopeful = offered;
    std::array<SmallSet, kMaxBase> takenWith;
    for (const int digit : offered)
        takenWith[digit] = SmallSet::of(digit);
    for (const auto& [letter, estimate] : pins_[leader].followers) {
        if (hopeful.isEmpty())
            break;
        double offset = estimate.offset;
        for (int earlier = 0; earlier < leader; ++earlier)
            offset += estimate.slopes[earlier] * state.valuesOf(pins_[earlier].unknown).low;
        for (const int digit : hopeful) {
            const double best = offset + estimate.slopes[leader] * digit;
            const int nearest = static_cast<int>(std::clamp(best + 0.5, 0.0, double{kMaxBase}));
            const bool isFree = (state.digits[letter] - takenWith[digit]).contains(nearest);
            if (!isFree || square(nearest - best) > room * estimate.variance)
                hopeful -= SmallSet::of(digit);
            takenWith[digit] |= SmallSet::of(nearest);
        }
    }
    return offered - hopeful;
}

double Spread::estimate(const State& state) const {
    const int pin = state.spread.counted;
    const int firstSlope = pin * (pin - 1) / 2;
    double total = pins_[pin].offset;
    for (int earlier = 0; earlier < pin; ++earlier)
        total += slopes_[firstSlope + earlier] * state.valuesOf(pins_[earlier].unknown).low;
    return total;
}

} // namespace huisu::cryptarithm
